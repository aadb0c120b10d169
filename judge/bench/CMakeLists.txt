# scripts/bench runs these. The baselines are what the judge is measured against.
function(judge_benchmark source)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

judge_benchmark(coprobber_bench.cpp coprobber benchmark::benchmark)
judge_benchmark(sandbox_bench.cpp sandbox benchmark::benchmark)
judge_benchmark(baselines/bare_spy_loop.cpp spy)
judge_benchmark(baselines/plain_spy_interactor.cpp spy)

# batch_bench.sh links it to each submission.
add_library(plain_cop_grader OBJECT baselines/plain_cop_grader.cpp)
