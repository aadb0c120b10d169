add_subdirectory(kit)
include(${PROJECT_SOURCE_DIR}/scripts/cmake/Problems.cmake)

judge_problem(coprobber)
judge_problem(spy)

judge_catalog()

if(JUDGE_TESTS)
  add_subdirectory(spy/training)
endif()
