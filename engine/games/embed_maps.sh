#!/bin/sh
# Writes the given map files as the rows of a C array of struct map_text (engine/map.h).
set -eu

for file; do
	echo "{ \"$(basename "$file" .map)\", (const char *)(const unsigned char[]){"
	od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
	echo '0 } },'
done
