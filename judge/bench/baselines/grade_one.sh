#!/usr/bin/env bash
# The body of the shell loop that `judge batch` is compared with: no sandbox, no limits, no report.
#
#   grade_one.sh PROBLEM FOLDER SOURCE
#
# FOLDER holds tests/, and the built interactor or grader.o with its header. Fails if any test does.
set -euo pipefail
problem=$1 folder=$2 source=$3
program=$folder/programs/$(basename "$source" .cpp)

if [[ $problem == spy ]]; then
  g++ -std=gnu++20 -O2 -o "$program" "$source"
  rm -f "$program.pipe"
  mkfifo "$program.pipe"
  for test in "$folder"/tests/*.in; do
    # shellcheck disable=SC2094 # the named pipe closes the circle
    "$folder/interactor" "$test" "$program.record" <"$program.pipe" | "$program" >"$program.pipe"
    [[ $("$program" <"$program.record") == "$(sed -n 2p "$test")" ]]
  done
else
  g++ -std=gnu++20 -O2 -I "$folder" -o "$program" "$source" "$folder/grader.o"
  for test in "$folder"/tests/*.in; do "$program" <"$test"; done
fi
