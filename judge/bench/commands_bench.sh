#!/usr/bin/env bash
# The time and peak memory of every command, on small, standard and large inputs from a fresh seed.
# Sources are already compiled. Memory is that of the largest process: the judge, or a contestant.
# shellcheck source=judge/bench/common.sh
source "$(dirname "$0")/common.sh"
spies=$project/solutions/spy/accepted
cops=$project/solutions/coprobber/accepted
seed=$RANDOM$RANDOM

# measure LABEL ARGUMENT... runs the judge, which must succeed.
measure() {
  local start=${EPOCHREALTIME/./}
  env time -o memory -f %M "$judge" "${@:2}" >log 2>&1 || { echo "$1 failed" && tail log && exit 1; } >&2
  printf '  %-52s %9s ms %7s MiB\n' "$1" "$(calc "$((${EPOCHREALTIME/./} - start)) / 1000")" "$(calc "$(<memory) / 1024")"
}

# every_command PROBLEM SIZE SOLUTION [SETTING...]
every_command() {
  local problem=$1 solution=$3 name=$1-$2 settings=() setting
  for setting in "${@:4}"; do settings+=(--set "$setting"); done
  echo "$problem, $2${4:+: ${*:4}}"
  mkdir "$name-class"
  for copy in 1 2 3 4; do { cat "$solution" && echo "// copy $copy"; } >"$name-class/$copy.cpp"; done
  "$judge" batch "$problem" "$name-class" "$solution" --tests "$project/testdata/$problem/"sample*.in --out "$name-warm" >log 2>&1

  measure gen gen "$problem" --seed "$seed" "${settings[@]}" --out "$name-tests"
  measure validate validate "$problem" "$name-tests"
  measure "run $(basename "$solution")" run "$problem" "$solution" --seed "$seed" "${settings[@]}" --time-limit 60
  measure "batch of 4" batch "$problem" "$name-class" --tests "$name-tests" --time-limit 60 --out "$name-results"
  measure "report as CSV" report "$name-results" --csv "$name.csv"
  measure "report as HTML" report "$name-results" --html "$name.html"
  for format in kattis testlib; do
    measure "export as $format" export "$problem" --seed "$seed" "${settings[@]}" --format "$format" --out "$name-$format"
  done
}

stress_rate() {
  "$judge" stress "$1" "$2" --seconds 3 -j 1 --json >log
  figure "stress $1, on one CPU" "$(calc "$(sed -E 's/.*"cases":([0-9]+).*/\1/' log) / 3")" /s '>= 300'
}

every_command spy small "$spies/simple.cpp" m=1000
every_command spy standard "$spies/simple.cpp"
every_command spy large "$spies/simple.cpp" m=1000000 count=2
every_command coprobber small "$cops/reference.cpp" n=12
every_command coprobber standard "$cops/reference.cpp"
every_command coprobber large "$cops/reference.cpp" n=500 count=10 family=dense,long-chase,crowded-marathon

echo "Other cases"
"$judge" run spy "$spies/first_move_only.cpp" --set count=1 --set m=10 >log 2>&1
measure "run: a spy that plays 100,000 games" run spy "$spies/first_move_only.cpp" --set count=1 --set m=800000 --time-limit 60
stress_rate coprobber "$cops/reference.cpp"
stress_rate spy "$spies/simple.cpp"
run_of_a_cached_source_on_one_tiny_test() {
  "$judge" run coprobber "$cops/reference.cpp" --tests "$project/testdata/coprobber/sample-1.in"
}
race 51 run_of_a_cached_source_on_one_tiny_test
figure "the same, against its target" "${median_ms[run_of_a_cached_source_on_one_tiny_test]}" ms '< 20'
