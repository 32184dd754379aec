# How everything is compiled, and the functions that declare a target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(VEDETTE_TESTS "Build the tests and benchmarks" ON)
option(VEDETTE_UNITY "Compile many sources as one file" ON)
option(VEDETTE_LINT "Configure for scripts/lint.sh: each target as one file, and no precompiled headers" OFF)
option(VEDETTE_SANITIZE "Build with Clang's ASan and UBSan, and for libFuzzer" OFF)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ${VEDETTE_LINT})

find_program(CCACHE ccache)
if(CCACHE AND NOT VEDETTE_LINT AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(NOT MSVC)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2")
  # Fused multiply-add would let one seed give different tables on different processors.
  # Designated initialisers leave fields out on purpose.
  add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # Some libraries ask for it, and targets that share a precompiled header must agree.
  add_compile_options(-pthread $<$<CXX_COMPILER_ID:Clang>:-fpch-instantiate-templates>)
endif()

if(VEDETTE_SANITIZE)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "VEDETTE_SANITIZE needs Clang, for libFuzzer.")
  endif()
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  # The tests share this build with the fuzzer, and tracing every comparison would slow them.
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
                      -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# Optimises the targets that follow by `level`, in place of the build type's own.
function(vedette_optimise level)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:${level}>)
  endforeach()
endfunction()

# Precompiles the standard library, and the headers that follow.
function(vedette_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory>
                            <optional> <ranges> <set> <span> <string> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# The same for HEADERS, in a target of its own that several others can share.
function(vedette_headers name)
  cmake_parse_arguments(ARG "" "" "HEADERS;LINK" ${ARGN})
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/empty.cpp)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE fmt::fmt ${ARG_LINK})
  vedette_precompile(${name} ${ARG_HEADERS})
endfunction()

# Sets `out` to the sources under each folder that follows.
function(vedette_sources out)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  list(FILTER found EXCLUDE REGEX "/main\\.cpp$")
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Reading headers and instantiating the same templates is most of the work, so many sources are compiled as one file.
# A release takes them in large batches. Other builds take a folder at a time, so that an edit costs little.
function(vedette_gather_sources target)
  if(VEDETTE_LINT)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  elseif(VEDETTE_UNITY AND CMAKE_BUILD_TYPE STREQUAL Release)
    # Of equal size, so that none has only a file or two.
    list(LENGTH ARGN count)
    math(EXPR batches "(${count} + 39) / 40")
    math(EXPR size "(${count} + ${batches} - 1) / ${batches}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${size})
  elseif(VEDETTE_UNITY)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source ${ARGN})
      get_filename_component(path ${source} ABSOLUTE)
      get_filename_component(folder ${path} DIRECTORY)
      file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
      string(MAKE_C_IDENTIFIER ${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endif()
endfunction()

# HEADERS, if it is given, names one of vedette_headers.
function(vedette_program name)
  cmake_parse_arguments(ARG "" "HEADERS" "" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  vedette_gather_sources(${name} ${ARG_UNPARSED_ARGUMENTS})
  if(WIN32)
    target_link_libraries(${name} PRIVATE windows_program)
  endif()
  if(ARG_HEADERS)
    target_precompile_headers(${name} REUSE_FROM ${ARG_HEADERS})
  endif()
endfunction()

# A library of every source under FOLDER. HEADERS is as for a program.
function(vedette_layer name)
  cmake_parse_arguments(ARG "" "HEADERS" "FOLDER;PUBLIC;PRIVATE" ${ARGN})
  vedette_sources(sources ${ARG_FOLDER})
  add_library(${name} STATIC ${sources})
  vedette_gather_sources(${name} ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  if(ARG_HEADERS)
    target_precompile_headers(${name} REUSE_FROM ${ARG_HEADERS})
  endif()
endfunction()
