#!/usr/bin/env bash
# Times a long exchange with an outside interactor, with and without a transcript.
# Usage: relay_bench.sh JUDGE
# RUNPIPE (DOMjudge) and PROBLEMTOOLS_INTERACTIVE may name ready binaries, which then run the same two programs.
# ROUNDS and REPEATS change the size.
# shellcheck source=judge/bench/common.sh
source "$(dirname "$0")/common.sh"
rounds=${ROUNDS:-200000}
package=$work/exchange
mkdir -p "$package/data/secret" "$package/output_validator" "$work/feedback"

printf 'problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 60, validation_time: 60}\n' \
  >"$package/problem.yaml"
echo "$rounds" >"$package/data/secret/1.in"
: >"$package/data/secret/1.ans"
cat >interactor.c <<'END'
#include <stdio.h>
int main(int argc, char** argv) {
  int rounds, reply;
  if (argc < 2 || fscanf(fopen(argv[1], "r"), "%d", &rounds) != 1) return 1;
  for (int round = rounds; round > 0; --round) {
    printf("%d\n", round);
    fflush(stdout);
    if (scanf("%d", &reply) != 1 || reply != round + 1) return 43;
  }
  puts("0");
  return 42;
}
END
# With -I, a PYTHONUNBUFFERED in the environment cannot slow it for the peers.
cat >interactor.py <<'END'
#!/usr/bin/python3 -I
import sys
for number in range(int(open(sys.argv[1]).read()), 0, -1):
    print(number, flush=True)
    if int(input()) != number + 1:
        sys.exit(43)
print(0)
sys.exit(42)
END
cat >"$work/solution.c" <<'END'
#include <stdio.h>
int main(void) {
  for (int number; scanf("%d", &number) == 1 && number != 0; fflush(stdout)) printf("%d\n", number + 1);
}
END
mkfifo replies
cc -O2 -o "$work/solution" "$work/solution.c"
interactor=("$package/output_validator/run" "$package/data/secret/1.in" "$package/data/secret/1.ans" "$work/feedback/")

# Each contender fails unless the solution was accepted.
judge_with_transcript() {
  "$judge" run "$package" "$work/solution" --out "$work/out" >/dev/null
  (($(cat "$work"/out/evidence/run/*/transcript.txt | wc -l) == 2 * rounds + 1))
}
judge_without() { "$judge" run "$package" "$work/solution" >/dev/null; }
bare_pipes() {
  # shellcheck disable=SC2094  # a named pipe, which closes the loop
  on_one_cpu "$work/solution" <replies | on_one_cpu "${interactor[@]}" >replies || (($? == 42))
}
runpipe_with_transcript() {
  rm -f "$work/meta"
  "$RUNPIPE" -o "$work/transcript" -M "$work/meta" "${interactor[@]}" = "$work/solution" || true
  grep -qx 'exitcode: 42' "$work/meta"
}
problemtools_without() {
  [[ $("$PROBLEMTOOLS_INTERACTIVE" 1 600 "${interactor[@]}" ';' "$work/solution") == "$((42 << 8)) "* ]]
}

runpipe_pinned() { pinned runpipe_with_transcript; }
problemtools_pinned() { pinned problemtools_without; }

# measure KIND BUILD_SCRIPT
measure() {
  cp interactor.c interactor.py "$package/output_validator"
  echo "$2" >"$package/output_validator/build"
  (cd "$package/output_validator" && sh build)
  judge_without 2>log # fills the cache
  echo "$rounds rounds with $1"
  race "${REPEATS:-5}" judge_with_transcript bare_pipes ${RUNPIPE:+runpipe_with_transcript runpipe_pinned} \
    judge_without ${PROBLEMTOOLS_INTERACTIVE:+problemtools_without problemtools_pinned}
  ratio "cost beside bare pipes on one CPU" judge_with_transcript bare_pipes
  ratio "speed against runpipe" runpipe_with_transcript judge_with_transcript '>= 1.5'
  ratio "speed against runpipe, pinned" runpipe_pinned judge_with_transcript
  ratio "speed against problemtools" problemtools_without judge_without '>= 1'
  ratio "speed against problemtools, pinned" problemtools_pinned judge_without
}

measure "an interactor in C" "cc -O2 -o run interactor.c"
measure "an interactor in Python" "cat interactor.py >run"
measure "a static interactor, which must be relayed" "cc -O2 -static -o run interactor.c"
