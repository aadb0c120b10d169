judge_library(kit)
