# Turns folders under protocols/ into built-in problems. docs/adding-a-problem.md lists what a folder holds.

# judge_problem(NAME [EXAMPLE]) builds protocols/NAME, runs the conformance suite on it, and embeds its
# files, solutions and test data. An EXAMPLE is built only with the tests, and stays out of `judge` itself.
function(judge_problem name)
  cmake_parse_arguments(PARSE_ARGV 1 arg EXAMPLE "" "")
  if(arg_EXAMPLE AND NOT JUDGE_TESTS)
    return()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  file(GLOB tests CONFIGURE_DEPENDS ${name}/*_test.cpp)
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC kit)
  if(tests)
    judge_test(${name}_test SOURCES ${tests} LIBRARIES ${name})
  endif()

  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/* ${root}/solutions/${name}/* ${root}/testdata/${name}/*)
  list(FILTER files EXCLUDE REGEX "_test\\.cpp$|/protocols/${name}/checks/")
  judge_embed(${name} ${name}_files ${root} ${files})
  set_property(DIRECTORY APPEND PROPERTY catalog_with_examples ${name})
  if(NOT arg_EXAMPLE)
    set_property(DIRECTORY APPEND PROPERTY catalog ${name})
  endif()
endfunction()

# Makes the library CATALOG, whose kit::catalog() lists the problems that have joined it.
function(judge_catalog_library catalog)
  get_property(problems DIRECTORY PROPERTY ${catalog})
  foreach(name IN LISTS problems)
    string(APPEND declarations
           "namespace ${name} { std::unique_ptr<kit::Problem> make_problem(kit::Settings&); }\n"
           "namespace embedded { kit::Files ${name}_files(); }\n")
    string(APPEND entries "{\"${name}\", ${name}::make_problem, embedded::${name}_files()},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${catalog}.cpp @ONLY CONTENT "#include \"protocols/kit/catalog.hpp\"
@declarations@
std::span<const kit::CatalogEntry> kit::catalog() {
  static const CatalogEntry entries[] = {@entries@};
  return entries;
}
")
  add_library(${catalog} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${catalog}.cpp)
  target_link_libraries(${catalog} PUBLIC ${problems})
endfunction()

# Comes after the last judge_problem().
function(judge_catalog)
  judge_catalog_library(catalog)
  if(JUDGE_TESTS)
    judge_catalog_library(catalog_with_examples)
    judge_test(conformance_test SOURCES kit/conformance/conformance_test.cpp LIBRARIES catalog_with_examples)
  endif()
endfunction()
