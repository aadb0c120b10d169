judge_library(base kit Boost::headers fmt::fmt spdlog::spdlog PkgConfig::sodium Threads::Threads)
target_compile_definitions(base PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")
target_link_options(base INTERFACE -Wl,--build-id)
