find_package(Catch2 2.13 QUIET)
if(NOT Catch2_FOUND)
  message(WARNING "The tests need Catch2 2.13, which this system lacks. The programs build without them.")
  return()
endif()

# Wine has the system's files on a drive of their own.
if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(drive Z:)
endif()

# Tests spend their time in the product, so their own code is compiled for a quick build.
if(VEDETTE_SANITIZE)
  add_compile_options(-O0 -fno-sanitize=fuzzer-no-link)
elseif(CMAKE_BUILD_TYPE STREQUAL Release AND NOT MSVC)
  add_compile_options(-O1)
endif()

vedette_headers(test_headers HEADERS ${world_header} <catch2/catch.hpp> LINK Catch2::Catch2)

# What the tests of every layer share, and Catch2's main. In an object of its own, that is compiled only once, and stays
# out of the fuzzer, which has libFuzzer's.
vedette_layer(test_support FOLDER support HEADERS test_headers PUBLIC words Catch2::Catch2)
set_source_files_properties(support/catch_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# The readers of users' files, for the seeded tests and the fuzzer. Its entry is compiled in every build, for the lint.
vedette_layer(readers FOLDER fuzz HEADERS test_headers PUBLIC test_support ui)
add_library(fuzzer_entry OBJECT fuzz/main.cpp)
vedette_gather_sources(fuzzer_entry fuzz/main.cpp)
target_link_libraries(fuzzer_entry PUBLIC readers)
if(VEDETTE_SANITIZE)
  add_executable(fuzzer)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry)
endif()

# One program and one CTest test for each folder.
function(vedette_tests folder)
  vedette_sources(sources ${folder})
  string(REPLACE "/" "_" name ${folder})
  vedette_program(${name}_tests ${sources} HEADERS test_headers)
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  target_compile_definitions(${name}_tests PRIVATE VEDETTE_SOURCE_FOLDER="${drive}${PROJECT_SOURCE_DIR}")
endfunction()

vedette_tests(base)
vedette_tests(battle nlohmann_json::nlohmann_json)
vedette_tests(campaign)
vedette_tests(saves readers SQLiteCpp SQLite::SQLite3)
vedette_tests(ui/views ui)
vedette_tests(ui/cli nlohmann_json::nlohmann_json PkgConfig::glib)
vedette_tests(ui/desktop desktop)
target_compile_definitions(ui_cli_tests PRIVATE VEDETTE_PROGRAM="${drive}$<TARGET_FILE:vedette>")
add_dependencies(ui_cli_tests vedette)

if(WIN32)
  set(filter "~[posix]~[.]")
  add_test(NAME window COMMAND ui_desktop_tests ${filter})
  set(scripts ${CMAKE_CURRENT_SOURCE_DIR}/windows)
  set(packed ${PROJECT_SOURCE_DIR}/build-windows)
  add_test(NAME installer COMMAND ${scripts}/with-wine.sh ${scripts}/installer.sh ${packed})
  add_test(NAME both_systems COMMAND ${scripts}/both_systems.sh ${PROJECT_SOURCE_DIR}/build/bin/vedette ${packed}/bin/vedette.exe)
  # It opens windows, which would take the keys from the window's tests.
  set_tests_properties(window installer PROPERTIES RESOURCE_LOCK display)
else()
  add_test(NAME window COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-display.sh $<TARGET_FILE:ui_desktop_tests>)
  add_test(NAME page COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/page/page.test.mjs)
  set_tests_properties(page PROPERTIES ENVIRONMENT VEDETTE_PROGRAM=$<TARGET_FILE:vedette>)
endif()
add_custom_target(windowless_tests)
foreach(name base battle campaign saves ui_views ui_cli)
  add_test(NAME ${name} COMMAND ${name}_tests ${filter})
  add_dependencies(windowless_tests ${name}_tests)
endforeach()
