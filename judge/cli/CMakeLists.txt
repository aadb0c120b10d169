judge_library(cli package report html play catalog Boost::program_options)

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE cli)
