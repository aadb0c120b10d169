#!/usr/bin/env bash
# Times the check of a Kattis package's own submission, with everything already compiled.
# Usage: package_bench.sh JUDGE
# BAPCTOOLS may name a ready `bt`, which then runs the same packages on as many CPUs.
# shellcheck source=judge/bench/common.sh
source "$(dirname "$0")/common.sh"

cat >echo.c <<'END'
#include <unistd.h>
int main(void) {
  static char block[1 << 16];
  for (long size; (size = read(0, block, sizeof block)) > 0;) {
    if (write(1, block, size) != size) return 1;
  }
}
END
cat >asks.c <<'END'
#include <stdio.h>
int main(void) {
  for (int number = 0, reply; number < 20; ++number) {
    printf("%d\n", number);
    fflush(stdout);
    if (scanf("%d", &reply) != 1 || reply != number) return 43;
  }
  return 42;
}
END

# write_package TYPE TESTS LINES
write_package() {
  rm -rf echo
  mkdir -p echo/{data/secret,submissions/accepted,statement}
  printf '%s\n' '\problemname{Echo}' >echo/statement/problem.en.tex # BAPCtools fails without
  cp echo.c echo/submissions/accepted
  printf 'problem_format_version: 2025-09\nname: Echo\nuuid: %s\ntype: %s\nlimits: {time_limit: 5}\n' \
    "$(</proc/sys/kernel/random/uuid)" "$1" >echo/problem.yaml
  local test
  for test in $(seq -w "$2"); do
    seq "1$test" "$((1$test + $3 - 1))" | tee "echo/data/secret/$test.in" >"echo/data/secret/$test.ans"
  done
}

# Each contender fails unless the submission was accepted.
judge_batch() { "$judge" batch echo --expect; }
bapctools_run() {
  TMPDIR=$work "$BAPCTOOLS" run --problem echo --jobs "$(nproc)" --no-generate --no-bar --no-test-case-sanity-checks
}

measure() {
  echo "$1"
  race 1 judge_batch ${BAPCTOOLS:+bapctools_run} >/dev/null # fills the caches
  race "${REPEATS:-5}" judge_batch ${BAPCTOOLS:+bapctools_run}
  ratio "speed against BAPCtools" bapctools_run judge_batch '>= 2'
}

write_package pass-fail 1000 3
measure "1,000 tiny tests, default validator"
write_package pass-fail 40 800000
measure "40 tests of 5 MB, default validator"
write_package interactive 1000 1
mkdir echo/output_validator
cp asks.c echo/output_validator
measure "1,000 interactive tests of 20 rounds"
