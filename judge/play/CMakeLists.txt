judge_library(play base)
