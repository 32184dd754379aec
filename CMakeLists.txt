cmake_minimum_required(VERSION 3.22)
project(Vedette VERSION 0.2.0 LANGUAGES C CXX)

include(cmake/Toolchain.cmake)
include(cmake/Libraries.cmake)
include(GNUInstallDirs)

# One target a layer. Each may include only the layers that it links.
vedette_layer(base FOLDER base PUBLIC fmt::fmt
              PRIVATE GEOS::geos_c yaml-cpp Boost::headers PkgConfig::utf8proc PkgConfig::pixbuf PkgConfig::libzip
                      ${csv_library})
vedette_layer(battle FOLDER battle PUBLIC base)
vedette_layer(campaign FOLDER campaign PUBLIC battle PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
vedette_layer(saves FOLDER saves PUBLIC campaign PRIVATE SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
target_compile_definitions(saves PRIVATE SQLITE_ENABLE_SESSION SQLITE_ENABLE_PREUPDATE_HOOK
                                         VEDETTE_DATA_FOLDER="${CMAKE_INSTALL_DATADIR}/vedette")
vedette_layer(ui FOLDER ui/draw ui/papers ui/placing ui/reports PUBLIC saves
              PRIVATE PkgConfig::pangocairo nlohmann_json::nlohmann_json)
target_include_directories(ui SYSTEM PRIVATE ${mustache_folder})
vedette_layer(cli FOLDER ui/cli PUBLIC ui PRIVATE CLI11::CLI11 HEADERS <CLI/CLI.hpp>)
vedette_layer(desktop FOLDER ui/desktop PUBLIC ui wx Threads::Threads PRIVATE PkgConfig::md4c
              HEADERS <wx/wx.h> <wx/html/htmlwin.h>)
foreach(front_end cli desktop)
  target_compile_definitions(${front_end} PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")
endforeach()

if(VEDETTE_SANITIZE)
  # These spend their time in the layers and libraries below, so they are compiled for a quick build.
  foreach(layer campaign saves ui cli)
    target_compile_options(${layer} PRIVATE -O0)
  endforeach()
endif()

vedette_program(vedette ui/cli/main.cpp)
target_link_libraries(vedette PRIVATE cli)
vedette_program(vedette-gui ui/desktop/main.cpp)
target_link_libraries(vedette-gui PRIVATE desktop)
set_target_properties(vedette-gui PROPERTIES WIN32_EXECUTABLE ON)

# The programs look for their data and their manual at the same place beside them, in the build tree and installed.
set(shared ${CMAKE_BINARY_DIR}/${CMAKE_INSTALL_DATADIR})
file(MAKE_DIRECTORY ${shared}/doc/vedette)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${shared}/vedette SYMBOLIC)
foreach(part README.md docs)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${shared}/doc/vedette/${part} SYMBOLIC)
endforeach()

if(VEDETTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()

include(cmake/Package.cmake)
