# yaml-cpp 0.8 put its target in a namespace.
judge_library(toolchain sandbox $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
judge_embed(toolchain languages ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/languages.yaml)
