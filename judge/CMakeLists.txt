# Each layer links only to those above it in this list.
add_subdirectory(base)
add_subdirectory(sandbox)
add_subdirectory(toolchain)
add_subdirectory(match)
add_subdirectory(batch)
add_subdirectory(report)
add_subdirectory(package)
add_subdirectory(cli)

if(JUDGE_TESTS)
  add_subdirectory(e2e)
endif()
