judge_library(package report PkgConfig::archive)
