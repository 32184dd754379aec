cmake_minimum_required(VERSION 3.22)
project(Vedette VERSION 0.2.0 LANGUAGES C CXX)

include(cmake/Toolchain.cmake)
include(cmake/Libraries.cmake)
include(GNUInstallDirs)
if(WIN32)
  include(packaging/windows/programs.cmake)
endif()

set(world_header ${PROJECT_SOURCE_DIR}/campaign/model/world.hpp)
vedette_headers(world_headers HEADERS ${world_header})
vedette_headers(window_headers HEADERS ${world_header} <wx/wx.h> <wx/html/htmlwin.h> LINK wx)

# One target a layer. Each may include only the layers that it links.
vedette_layer(base FOLDER base PUBLIC fmt::fmt Threads::Threads
              PRIVATE GEOS::geos_c yaml-cpp Boost::headers PkgConfig::glib PkgConfig::utf8proc PkgConfig::pixbuf
                      PkgConfig::gmime PkgConfig::libzip ${csv_library} wx_base)
target_include_directories(base SYSTEM PRIVATE ${stb_folder})
# The rules word their refusals and logs by this list, and may not read a file.
file(READ base/text/articles.yaml articles)
configure_file(cmake/articles.cpp.in articles.cpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS base/text/articles.yaml)
target_sources(base PRIVATE ${PROJECT_BINARY_DIR}/articles.cpp)
vedette_layer(battle FOLDER battle PUBLIC base)
vedette_precompile(battle)
vedette_layer(campaign FOLDER campaign HEADERS world_headers PUBLIC battle
              PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
vedette_layer(saves FOLDER saves HEADERS world_headers PUBLIC campaign
              PRIVATE SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
target_compile_definitions(saves PRIVATE SQLITE_ENABLE_SESSION SQLITE_ENABLE_PREUPDATE_HOOK
                                         VEDETTE_DATA_FOLDER="${CMAKE_INSTALL_DATADIR}/vedette")
vedette_layer(words FOLDER ui/words HEADERS world_headers PUBLIC saves)
vedette_layer(ui FOLDER ui/draw ui/papers ui/placing ui/reports HEADERS world_headers PUBLIC words
              PRIVATE PkgConfig::pangocairo nlohmann_json::nlohmann_json)
target_include_directories(ui SYSTEM PRIVATE ${mustache_folder})
vedette_layer(cli FOLDER ui/cli HEADERS world_headers PUBLIC ui PRIVATE CLI11::CLI11)
vedette_layer(desktop FOLDER ui/desktop HEADERS window_headers PUBLIC ui wx PRIVATE PkgConfig::md4c)
foreach(front_end cli desktop)
  target_compile_definitions(${front_end} PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")
endforeach()

vedette_program(vedette ui/cli/main.cpp)
target_link_libraries(vedette PRIVATE cli)
vedette_program(vedette-gui ui/desktop/main.cpp HEADERS window_headers)
target_link_libraries(vedette-gui PRIVATE desktop)
set_target_properties(vedette-gui PROPERTIES WIN32_EXECUTABLE ON)

# A layer that spends its time in those below it, or in libraries, gains little from the optimiser.
if(VEDETTE_SANITIZE)
  vedette_optimise(-O0 world_headers campaign saves words ui cli)
elseif(CMAKE_BUILD_TYPE STREQUAL Quick)
  vedette_optimise(-O1 base battle)
elseif(CMAKE_BUILD_TYPE STREQUAL Release)
  vedette_optimise(-O1 ui cli window_headers desktop vedette-gui)
endif()

# The programs look for their data and their manual at the same place beside them, in the build tree and installed.
set(shared ${CMAKE_BINARY_DIR}/${CMAKE_INSTALL_DATADIR})
file(MAKE_DIRECTORY ${shared}/doc/vedette)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${shared}/vedette SYMBOLIC)
foreach(part README.md docs)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${shared}/doc/vedette/${part} SYMBOLIC)
endforeach()

# A player's page carries its map library inside it.
file(COPY ${leaflet_folder}/leaflet.min.js ${leaflet_folder}/leaflet.css DESTINATION ${shared}/vedette-leaflet FOLLOW_SYMLINK_CHAIN)

if(VEDETTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()

include(cmake/Package.cmake)
