# Builds for 64-bit Windows with Debian's MinGW, against the libraries in $VEDETTE_WINDOWS_LIBRARIES.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
# GNU ar takes minutes over a large library.
set(CMAKE_AR /usr/bin/llvm-ar-14 CACHE FILEPATH "")
set(CMAKE_RANLIB /usr/bin/llvm-ranlib-14 CACHE FILEPATH "")
# With ipa-ra, g++ relies on the registers that its own copy of an inline function spares, and the linker may keep
# another's. fmt then printed a size as a control character.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj -fno-ipa-ra")
foreach(kind EXE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fno-use-linker-plugin -B\"${CMAKE_CURRENT_LIST_DIR}/linker\"")
endforeach()

set(VEDETTE_WINDOWS_LIBRARIES $ENV{VEDETTE_WINDOWS_LIBRARIES} CACHE PATH "Where libraries.sh put the libraries")
set(CMAKE_FIND_ROOT_PATH ${VEDETTE_WINDOWS_LIBRARIES} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${VEDETTE_WINDOWS_LIBRARIES}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)
