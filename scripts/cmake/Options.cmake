# Build options, compiler flags and the libraries taken from the distribution.

option(JUDGE_TESTS "Build the tests and benchmarks" OFF)
option(JUDGE_WERROR "Treat compiler warnings as errors" OFF)
option(JUDGE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
# Parsing each heavy header once a folder makes a fresh build, and clang-tidy, several times as fast.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
# Designated initialisers leave out fields on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
# GCC 12 reports overlaps that cannot happen in "text" + std::string (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(JUDGE_WERROR)
  add_compile_options(-Werror)
endif()

add_library(judge_sanitizers INTERFACE)
if(JUDGE_SANITIZE)
  target_compile_options(judge_sanitizers INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(judge_sanitizers INTERFACE -fsanitize=address,undefined)
endif()

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)

if(JUDGE_TESTS)
  enable_testing()
  add_custom_target(unit_tests)
  find_package(GTest REQUIRED)
  find_package(benchmark REQUIRED)
  find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
  include(GoogleTest)
endif()
