cmake_minimum_required(VERSION 3.25)
project(judge VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Judge and referee for interactive contest problems")

include(scripts/cmake/Options.cmake)
include(scripts/cmake/Targets.cmake)

add_subdirectory(protocols)
add_subdirectory(judge)
if(JUDGE_TESTS)
  add_subdirectory(solutions)
endif()

include(scripts/cmake/Install.cmake)
