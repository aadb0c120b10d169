judge_library(base kit fmt::fmt spdlog::spdlog PkgConfig::sodium Threads::Threads)
