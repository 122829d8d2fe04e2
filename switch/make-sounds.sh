#!/usr/bin/env bash
# Speaks the prompts that Asterisk's own set lacks, with Flite, eSpeak NG and SoX. What it makes is committed.
set -euo pipefail
cd "$(dirname "$0")/asterisk/sounds"

# Linear, and in no phone's codec. Debian's Asterisk would take such a file for part of the call's RTP stream, and half of
# the time find all that follows it late: a recording would then lack the other party.
keep() {
  sox --no-dither -t wav - -r 8000 -t s16 -L "$1.sln" gain -n -6
}

say() {
  flite -voice slt -t "$2" -o /dev/stdout | keep "$1"
}

say_in_spanish() {
  espeak-ng -v es-419+f3 -s 150 --stdout "$2" | keep "es/$1"
}

say recorded 'This call may be recorded.'
say choose 'Please make your selection.'
say closed 'The office is closed for the rest of today.'
say reopened 'The usual hours apply again.'
say record 'Record the prompt after the tone, and then press the pound key.'

mkdir -p es
say_in_spanish recorded 'Esta llamada puede ser grabada.'
say_in_spanish choose 'Por favor, elija una opción.'
say_in_spanish closed 'La oficina está cerrada por el resto del día.'
say_in_spanish reopened 'Se aplica de nuevo el horario habitual.'
say_in_spanish record 'Grabe el mensaje después del tono, y luego presione la tecla de número.'
say_in_spanish call-forwarding 'Desvío de llamadas'
say_in_spanish activated 'activado.'
say_in_spanish de-activated 'desactivado.'
say_in_spanish pm-invalid-option 'Esa opción no es válida.'
