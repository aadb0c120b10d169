judge_library(packages report PkgConfig::archive)
