# What every program needs on Windows: the manifest, the icon and the version, and a stack as deep as Linux gives.
add_compile_definitions(NOMINMAX YAML_CPP_STATIC_DEFINE)

set(resources ${CMAKE_BINARY_DIR}/resources)
configure_file(${CMAKE_CURRENT_LIST_DIR}/vedette.rc.in ${resources}/vedette.rc)
set(sides 16 24 32 48 64 256)
foreach(side ${sides})
  list(APPEND drawing COMMAND rsvg-convert -w ${side} -h ${side} -o ${side}.png ${PROJECT_SOURCE_DIR}/data/icon.svg)
endforeach()
list(TRANSFORM sides APPEND .png)
list(TRANSFORM wxWidgets_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
add_custom_command(
  OUTPUT ${resources}/resources.o ${resources}/vedette.ico
  ${drawing}
  COMMAND icotool --create -o vedette.ico ${sides}
  COMMAND ${CMAKE_RC_COMPILER} --preprocessor=${CMAKE_C_COMPILER} --preprocessor-arg=-E --preprocessor-arg=-xc
          --preprocessor-arg=-DRC_INVOKED ${includes} -I${CMAKE_CURRENT_LIST_DIR} vedette.rc resources.o
  DEPENDS ${resources}/vedette.rc ${CMAKE_CURRENT_LIST_DIR}/vedette.manifest ${PROJECT_SOURCE_DIR}/data/icon.svg
  WORKING_DIRECTORY ${resources})
add_custom_target(resources DEPENDS ${resources}/resources.o)

add_library(windows_program INTERFACE)
add_dependencies(windows_program resources)
target_link_libraries(windows_program INTERFACE ${resources}/resources.o -Wl,--stack,8388608)
