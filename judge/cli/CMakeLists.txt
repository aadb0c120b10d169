judge_library(cli packages exporter report html play Boost::program_options)

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE cli catalog)

# The same program with the example problems too.
if(JUDGE_TESTS)
  add_executable(judge_with_examples main.cpp)
  target_link_libraries(judge_with_examples PRIVATE cli catalog_with_examples)
  set_target_properties(judge_with_examples PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
