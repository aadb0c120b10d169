# The few ways in which a folder becomes a target.

# judge_library(NAME LIBRARY...) makes a library of this folder's .cpp files, linked to LIBRARY...,
# and the test program NAME_test of its *_test.cpp files.
function(judge_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN} judge_sanitizers)
  if(tests)
    judge_test(${name}_test SOURCES ${tests} LIBRARIES ${name})
  endif()
endfunction()

# judge_test(NAME SOURCES file... LIBRARIES library...)
function(judge_test name)
  if(NOT JUDGE_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} ${RAPIDCHECK_LIBRARY} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the code they call; optimising them only slows the build.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(NOT name STREQUAL e2e_test)
    add_dependencies(unit_tests ${name})
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

# judge_embed(TARGET FUNCTION BASE FILE...) defines `kit::Files embedded::FUNCTION()` in TARGET.
# It returns the contents of FILE..., each named by its path from BASE.
function(judge_embed target function base)
  set(data "")
  set(entries "")
  set(index 0)
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH name ${base} ${file})
    set(label judge_${function}_${index})
    string(APPEND data "asm(R\"(.pushsection .rodata\n${label}: .incbin \"${file}\"\n${label}_end:\n.popsection)\");\n"
                       "extern \"C\" const char ${label}[], ${label}_end[];\n")
    string(APPEND entries "{\"${name}\", {${label}, ${label}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "#include \"protocols/kit/files.hpp\"
@data@
namespace embedded {
kit::Files @function@() {
  static const kit::File files[] = {@entries@};
  return files;
}
}
")
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
