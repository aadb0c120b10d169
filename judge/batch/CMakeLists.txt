judge_library(batch match)
