#!/usr/bin/env bash
# One spy test, with the sandbox and the transcript on, beside a bare loop and other runners.
# RUNPIPE (DOMjudge) and PROBLEMTOOLS_INTERACTIVE may name ready binaries.
# shellcheck source=judge/bench/common.sh
source "$(dirname "$0")/common.sh"

g++ -std=gnu++20 -O2 -o spy "$project/solutions/spy/accepted/simple.cpp"
"$judge" gen spy --set count=1 --out tests >log
interactor=("$built/plain_spy_interactor" tests/01.in run2.in)
"$judge" run spy spy --tests tests --out first >log 2>&1
cp "$(find first -name run2.in)" run2.in

run_2() { ./spy <run2.in | cmp - <(sed -n 2p tests/01.in); }
judge_both_runs() { "$judge" run spy spy --tests tests --out out; }
bare_loop_run_1() { on_one_cpu "$built/bare_spy_loop" tests/01.in ./spy; }
bare_loop_both_runs() { bare_loop_run_1 && run_2; }
runpipe_both_runs() { "$RUNPIPE" -o transcript -M meta "${interactor[@]}" = ./spy && run_2; }
problemtools_both_runs() { [[ $("$PROBLEMTOOLS_INTERACTIVE" 1 600 "${interactor[@]}" ';' ./spy) == '0 '* ]] && run_2; }
runpipe_pinned() { pinned runpipe_both_runs; }
problemtools_pinned() { pinned problemtools_both_runs; }

echo "One spy test of 37,500 round trips"
race "${REPEATS:-15}" judge_both_runs bare_loop_run_1 bare_loop_both_runs \
  ${RUNPIPE:+runpipe_both_runs runpipe_pinned} ${PROBLEMTOOLS_INTERACTIVE:+problemtools_both_runs problemtools_pinned}
ratio "cost beside the bare loop's run 1 alone" judge_both_runs bare_loop_run_1 '<= 1.1'
ratio "cost beside the bare loop's two runs" judge_both_runs bare_loop_both_runs '<= 1.1'
ratio "speed against runpipe" runpipe_both_runs judge_both_runs '>= 2.8'
ratio "speed against runpipe, pinned" runpipe_pinned judge_both_runs
ratio "speed against problemtools" problemtools_both_runs judge_both_runs '>= 1.45'
ratio "speed against problemtools, pinned" problemtools_pinned judge_both_runs
