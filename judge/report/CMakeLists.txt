judge_library(report batch)
