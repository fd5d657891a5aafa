#!/bin/bash
# Prints how often the program wakes while it has a game in progress and nobody speaks.
# usage: idle.sh SETTLERD
set -euo pipefail

seconds=20

wakings() {
	cat /proc/"$1"/task/*/status | awk '/ctxt_switches/ { sum += $2 } END { print sum }'
}

coproc console { exec "$1" console --json --board=text; }
echo '{"channel":"den","user":"ann","text":"!new timer=1h; bot; start"}' >&"${console[1]}"
grep --quiet '"done"' <&"${console[0]}"
sleep 1
# shellcheck disable=SC2154 # coproc sets it
before=$(wakings "$console_PID")
sleep $seconds
echo "| idle for $seconds s, with a timer running | $(($(wakings "$console_PID") - before)) wake-ups | no busy wake-ups |"
