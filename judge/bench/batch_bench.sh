#!/usr/bin/env bash
# Measures `judge batch` against its targets. Use a quiet machine.
#
#   judge/bench/batch_bench.sh JUDGE
#
# SCALE=10 runs with 10% of the submissions. PARTS picks from: spy coprobber rerun growth.
# A missed target is printed; only a wrong result makes the script fail.
# shellcheck source=judge/bench/common.sh
source "$(dirname "$0")/common.sh"
baselines=$project/judge/bench/baselines
cpus=$(nproc)

scaled() { echo $((($1 * ${SCALE:-100} + 99) / 100)); }

# Runs a command with its output in `log`, and sets `wall` and `cpu`.
timed() {
  local TIMEFORMAT='%R %U %S' user system
  if ! { time "$@" >log 2>&1; } 2>timing; then
    tail log >&2
    return 1
  fi
  read -r wall user system <timing
  cpu=$(calc "$user + $system")
}

# Sets `peak_kib` to the memory of the command's own process, leaving out compilers and contestants.
with_peak() {
  "$@" &
  local pid=$! now
  while now=$(awk '/^VmHWM/ { print $2 }' "/proc/$pid/status" 2>/dev/null) && [[ -n $now ]]; do
    peak_kib=$now
    sleep 0.05
  done
  wait "$pid"
}

expect_rows() {
  local rows
  rows=$(grep -cE "^ *[0-9]+  .*  ($2) " log || true)
  ((rows == $1)) || { echo "expected $1 results of $2, got $rows" >&2 && tail log >&2 && return 1; }
}

# Our own solutions in the usual contest dress, each with a global of its own so that no two are equal.
write_sources() {
  local folder=$1 count=$2 models=("${@:3}") i
  for ((i = 0; i < count; ++i)); do
    {
      printf '#include <bits/stdc++.h>\nusing namespace std;\nint contestant_%d = %d;\n' "$i" "$i"
      cat "${models[i % ${#models[@]}]}"
    } >"$folder/$i.cpp"
  done
}

serial_loop() {
  local source
  for source in "$1"/sources/*; do "$baselines/grade_one.sh" "$1" "$1" "$source" || return; done
}
xargs_loop() { printf '%s\n' "$1"/sources/* | xargs -P "$cpus" -n 1 "$baselines/grade_one.sh" "$1" "$1"; }

compare_with_loops() {
  local problem=$1 count serial parallel accepted=$project/solutions/$1/accepted
  count=$(scaled 40)
  mkdir -p "$problem"/{sources,programs}
  "$judge" gen "$problem" --seed bench --out "$problem/tests" >log 2>&1
  if [[ $problem == spy ]]; then
    write_sources spy/sources "$count" "$accepted"/{simple,huffman,two_cells_and_endgame}.cpp
    g++ -std=c++20 -O2 -I "$project" -o spy/interactor "$baselines/plain_spy_interactor.cpp" \
      "$project/protocols/spy/board.cpp"
  else
    write_sources coprobber/sources "$count" "$accepted/reference.cpp"
    cp "$project/protocols/coprobber/contestant/coprobber.h" coprobber
    g++ -std=c++20 -O2 -I "$project" -c -o coprobber/grader.o "$baselines/plain_cop_grader.cpp"
  fi

  echo "$count C++ sources for $problem, from source to scoreboard with an empty cache, on $cpus CPUs"
  timed serial_loop "$problem"
  serial=$wall
  timed xargs_loop "$problem"
  parallel=$wall
  XDG_CACHE_HOME=$work/$problem/cache timed "$judge" batch "$problem" "$problem/sources" --seed bench \
    --out "$problem/results"
  expect_rows "$count" AC
  figure "serial shell loop" "$serial" s
  figure "the loop under xargs -P $cpus" "$parallel" s
  figure "judge batch" "$wall" s
  figure "speed against the serial loop" "$(calc "$serial / $wall")" x '>= 2.5'
  figure "speed against xargs" "$(calc "$parallel / $wall")" x '> 1'
  figure "CPUs busy" "$(calc "100 * $cpu / $wall / $cpus")" % '>= 90'
}

# Distinct executables that give up at once, so that what is measured is the judge's own work.
write_executables() {
  local folder=$1 count=$2 i
  mkdir "$folder"
  echo 'int puts(const char*); int main(void) { puts("-1"); }' | gcc -O2 -s -x c -o quitter -
  # shellcheck disable=SC2016 # for the inner shell
  seq -f "$folder/%.0f" "$count" | xargs -n 500 sh -c 'tee "$@" <quitter >/dev/null && chmod +x "$@"' sh
  for ((i = 1; i <= count; ++i)); do printf '%d' "$i" >>"$folder/$i"; done
}

measure_rerun() {
  local count batch=("$judge" batch coprobber rerun --keep none --out rerun-results)
  count=$(scaled 1000)
  write_executables rerun "$count"
  echo "$count distinct submissions for coprobber, on all its tests"
  timed "${batch[@]}"
  figure "first run" "$wall" s
  timed "${batch[@]}"
  expect_rows "$count" WA
  grep -q ' 0 to judge' log
  figure "unchanged rerun" "$wall" s '< 1'
  timed "${batch[@]}" --json
  figure "unchanged rerun with --json" "$wall" s '< 1'
}

measure_growth() {
  local count each=()
  echo "Distinct submissions for coprobber, on its two samples"
  for count in "$(scaled 1000)" "$(scaled 10000)"; do
    write_executables "many-$count" "$count"
    timed with_peak "$judge" batch coprobber "many-$count" --out "many-$count-results" \
      --tests "$project"/testdata/coprobber/sample-[12].in
    expect_rows "$count" WA
    figure "$count submissions" "$wall" s
    each+=("$wall / $count")
  done
  figure "time for each, large against small" "$(calc "(${each[1]}) / (${each[0]})")" x '<= 1.25'
  figure "the judge's peak memory" "$(calc "$peak_kib / 1024")" MiB '< 256'
}

for part in ${PARTS:-spy coprobber rerun growth}; do
  case $part in
    spy | coprobber) compare_with_loops "$part" ;;
    rerun | growth) "measure_$part" ;;
    *) echo "unknown part: $part" >&2 && exit 2 ;;
  esac
done
