judge_library(standalone kit)
