# Static and free of sanitizers, so that it starts fast and a child's peak memory starts near zero.
file(GLOB launcher_sources CONFIGURE_DEPENDS launcher/*.cpp)
add_executable(judge-launcher ${launcher_sources})
target_link_options(judge-launcher PRIVATE -static -s -Wl,--gc-sections)
set_target_properties(judge-launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Loaded into other people's programs: it needs only the C library, and starts before all their code.
add_library(judge-tap MODULE tap/preload.cpp)
target_compile_options(judge-tap PRIVATE -fno-exceptions)
target_link_options(judge-tap PRIVATE -s LINKER:--as-needed,-z,initfirst,-z,now)
set_target_properties(judge-tap PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

judge_library(sandbox base Boost::headers PkgConfig::seccomp)
judge_embed(sandbox launcher ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/judge-launcher)
judge_embed(sandbox tap_library ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/judge-tap.so)
add_dependencies(sandbox judge-launcher judge-tap)

# Asio is slow to compile and is needed by this one file.
set_source_files_properties(spawn.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  find_package(Boost CONFIG REQUIRED COMPONENTS process)
  target_link_libraries(sandbox PUBLIC Boost::process)
else()
  target_compile_definitions(sandbox PRIVATE BOOST_PROCESS_USE_STD_FS)
endif()
