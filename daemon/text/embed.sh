#!/bin/sh
# Writes the text of the given files as one C array, catalogue_source.
set -eu

echo 'const unsigned char catalogue_source[] = {'
awk 1 "$@" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
echo '0 };'
