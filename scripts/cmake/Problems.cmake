# Turns folders under protocols/ into built-in problems. docs/adding-a-problem.md lists what a folder holds.

# judge_problem(NAME) builds protocols/NAME, runs the conformance suite on it, and embeds its
# files, solutions and test data.
function(judge_problem name)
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
  list(FILTER files EXCLUDE REGEX "_test\\.cpp$")
  judge_embed(${name} ${name}_files ${root} ${files})
  set_property(DIRECTORY APPEND PROPERTY problems ${name})
endfunction()

# Lists every judge_problem() so far in kit::catalog().
function(judge_catalog)
  get_property(problems DIRECTORY PROPERTY problems)
  foreach(name IN LISTS problems)
    string(APPEND declarations
           "namespace ${name} { std::unique_ptr<kit::Problem> make_problem(kit::Settings&); }\n"
           "namespace embedded { kit::Files ${name}_files(); }\n")
    string(APPEND entries "{\"${name}\", ${name}::make_problem, embedded::${name}_files()},\n")
  endforeach()
  file(CONFIGURE OUTPUT catalog.cpp @ONLY CONTENT "#include \"protocols/kit/catalog.hpp\"
@declarations@
std::span<const kit::CatalogEntry> kit::catalog() {
  static const CatalogEntry entries[] = {@entries@};
  return entries;
}
")
  add_library(catalog STATIC ${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp)
  target_link_libraries(catalog PUBLIC ${problems})
  judge_test(conformance_test SOURCES kit/conformance/conformance_test.cpp LIBRARIES catalog)
endfunction()
