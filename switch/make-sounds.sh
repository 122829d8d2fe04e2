#!/usr/bin/env bash
# Speaks the prompts that Asterisk's own set lacks, with Flite and SoX. What it makes is committed.
set -euo pipefail
cd "$(dirname "$0")/asterisk/sounds"

say() {
  flite -voice slt -t "$2" -o /dev/stdout | sox --no-dither -t wav - -r 8000 -t ul "$1.ulaw" gain -n -6
}

say recorded 'This call may be recorded.'
say choose 'Please make your selection.'
say closed 'The office is closed for the rest of today.'
say reopened 'The usual hours apply again.'
say record 'Record the prompt after the tone, and then press the pound key.'
