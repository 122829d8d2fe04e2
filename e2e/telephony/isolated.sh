#!/usr/bin/env bash
# Runs a command in a network namespace that has only loopback. Asterisk and baresip both open sockets on every address.
set -euo pipefail
cd "$(dirname "$0")/../.."

for program in baresip bwrap gs ip openssl sipp sox; do
  command -v $program >/dev/null || {
    echo "$program is missing. On Debian: apt-get install baresip-core bubblewrap ghostscript iproute2 openssl sip-tester sox" >&2
    exit 1
  }
done
if [[ -z ${PATCHBAY_ASTERISK_ROOT:-} ]] && ! command -v asterisk >/dev/null; then
  switch/fetch-asterisk.sh .cache/asterisk
  export PATCHBAY_ASTERISK_ROOT=$PWD/.cache/asterisk/root
fi

as_root=()
if ((EUID != 0)); then as_root=(--map-root-user); fi
exec unshare "${as_root[@]}" --net --uts sh -c '
  ip link set lo up && hostname localhost &&
  exec env -u http_proxy -u https_proxy -u all_proxy -u HTTP_PROXY -u HTTPS_PROXY -u ALL_PROXY "$@"' sh "$@"
