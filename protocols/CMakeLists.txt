add_subdirectory(kit)
add_subdirectory(kit/standalone)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/Problems.cmake)

judge_problem(coprobber)
judge_problem(spy)
judge_problem(guess EXAMPLE)

judge_catalog()

if(JUDGE_TESTS)
  add_subdirectory(spy/training)
endif()
