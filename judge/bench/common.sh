# shellcheck shell=bash
# What the benchmark scripts share. Each takes the judge as its argument and works in an empty folder.
set -euo pipefail
export LC_ALL=C
judge=$(realpath "${1:?the argument is the path of the judge}")
project=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d -t judge-bench-XXXXXX)
built=$(dirname "$judge")/../bench
last_cpu=$(taskset -cp $$ | grep -oE '[0-9]+$')
export judge project built XDG_CACHE_HOME=$work/cache
trap 'rm -rf "$work"' EXIT
cd "$work"

on_one_cpu() { taskset -c "$last_cpu" "$@"; }
# For a function. The peers leave placement to the scheduler, which costs them little or much, by the host.
pinned() (taskset -cp "$last_cpu" "$BASHPID" >/dev/null && "$@")
calc() { awk "BEGIN { printf \"%.2f\", $1 }"; }

# figure LABEL VALUE UNIT [TARGET], where a target is such as ">= 2.5". A miss is printed, and is no failure.
figure() {
  local outcome=
  if (($# > 3)); then outcome="target $4: $(awk "BEGIN { print (($2 $4) ? \"met\" : \"MISSED\") }")"; fi
  printf '  %-52s %9s %-4s %s\n' "$1" "$2" "$3" "$outcome"
}

# race REPEATS FUNCTION... lets the functions take turns, and sets median_ms[FUNCTION]. The folder `out`
# is removed before each turn. A function must fail unless its result was right.
declare -A median_ms
race() {
  local repeat contender start
  local -A times
  for ((repeat = 0; repeat < $1; ++repeat)); do
    for contender in "${@:2}"; do
      rm -rf out
      start=${EPOCHREALTIME/./}
      "$contender" >log 2>&1 || { echo "$contender failed" && tail log && exit 1; } >&2
      times[$contender]+="$((${EPOCHREALTIME/./} - start))"$'\n'
    done
  done
  for contender in "${@:2}"; do
    median_ms[$contender]=$(calc "$(printf %s "${times[$contender]}" | sort -n | sed -n "$((($1 + 1) / 2))p") / 1000")
    figure "${contender//_/ }" "${median_ms[$contender]}" ms
  done
}

# ratio LABEL FUNCTION FUNCTION [TARGET] divides two results of the last race, if both ran.
ratio() {
  if [[ -n ${median_ms[$2]:-} && -n ${median_ms[$3]:-} ]]; then
    figure "$1" "$(calc "${median_ms[$2]} / ${median_ms[$3]}")" x "${@:4}"
  fi
}
