#!/bin/sh
# manual.sh PROGRAM FOLDER [EMULATOR...]: writes floodfront.1, and a page for each subcommand, from the help.
set -eu
common=$(cd "$(dirname "$0")" && pwd)/manual.h2m
folder=$2
cd "$(dirname "$1")"
shift 2
program="$* ./floodfront"

# page NAME [SUBCOMMAND]. help2man runs the examples together unless each has a prompt.
page() {
  summary=$($program ${2:+"$2"} --help | sed -n 1p)
  printf '[NAME]\n%s \\- %s\n' "$1" "$summary" | cat - "$common" |
    help2man --no-info --include=/dev/stdin --version-option="--version | cut -d' ' -f1,2" \
      --help-option="${2-} --help | sed '/^Examples:/,\$s/^  /  \$ /'" --output="$folder/$1.1" "$program"
}

mkdir -p "$folder"
page floodfront
for subcommand in $($program --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
  page "floodfront-$subcommand" "$subcommand"
done
