# Tests of the built program, as a user runs it.
add_library(e2e_harness STATIC harness.cpp machines.cpp)
target_link_libraries(e2e_harness PUBLIC base nlohmann_json::nlohmann_json GTest::gmock PkgConfig::seccomp)
target_compile_options(e2e_harness PRIVATE -O0)
target_compile_definitions(e2e_harness PRIVATE JUDGE_PROGRAM="$<TARGET_FILE:judge>"
                           JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
add_dependencies(e2e_harness judge)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
judge_test(e2e_test SOURCES ${tests} LIBRARIES e2e_harness)
add_dependencies(e2e_test judge_with_examples)
target_compile_definitions(e2e_test PRIVATE JUDGE_WITH_EXAMPLES="$<TARGET_FILE:judge_with_examples>")
