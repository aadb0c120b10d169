# Compiled only so that the compiler's warnings and clang-tidy reach them. The judge builds its own.
file(GLOB solutions CONFIGURE_DEPENDS */*/*.cpp ${PROJECT_SOURCE_DIR}/protocols/*/contestant/*.cpp)
file(GLOB contestant_headers LIST_DIRECTORIES true ${PROJECT_SOURCE_DIR}/protocols/*/contestant)
add_library(solutions OBJECT ${solutions})
target_include_directories(solutions PRIVATE ${contestant_headers})
target_compile_options(solutions PRIVATE -O0)
set_target_properties(solutions PROPERTIES UNITY_BUILD OFF)
