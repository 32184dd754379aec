#!/usr/bin/env bash
# Leaves the installer, the portable zip and the programs in build-windows/. With `test`, it then tries them under Wine.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
export VEDETTE_WINDOWS_LIBRARIES=${VEDETTE_WINDOWS_LIBRARIES:-${XDG_CACHE_HOME:-$HOME/.cache}/vedette/windows}
recipe=$PWD/packaging/windows
out=$PWD/build-windows
work=$out/work
jobs=$(getconf _NPROCESSORS_ONLN)

build() {
  "$recipe/libraries.sh"
  # The tests run against the libraries where they lie, and Fontconfig looks for this beside itself.
  install -D -m 644 "$recipe/fonts.conf" "$VEDETTE_WINDOWS_LIBRARIES/etc/fonts/fonts.conf"
  [ -f "$work/build.ninja" ] || cmake -S . -B "$work" -G Ninja --log-level=WARNING --toolchain "$recipe/toolchain.cmake" \
    -DwxWidgets_CONFIG_EXECUTABLE="$VEDETTE_WINDOWS_LIBRARIES/bin/wx-config"
  cmake --build "$work" --parallel "$jobs" --target "$@"
}

# Takes a tree of files, its version, and the installer to make of it.
# shellcheck disable=SC1003,SC2016 # the dollars and backslashes are NSIS's
make_installer() {
  (cd "$1" && find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n') |
    tr / '\\' >"$work/removals.nsh"
  makensis -V2 -WX -DTREE="$1" -DVERSION="$2" -DOUT="$3" -DICON="$work/resources/vedette.ico" \
    -DREMOVALS="$work/removals.nsh" "$recipe/installer.nsi"
}

pack() {
  local version tree=$work/Vedette
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$work/CMakeCache.txt")
  rm -rf "$tree" "${out:?}"/{bin,etc,share,vedette-*}
  cmake --install "$work" --prefix "$tree" >/dev/null
  x86_64-w64-mingw32-strip "$tree"/bin/*
  cp -r "$tree"/* "$out"
  (cd "$work" && cmake -E tar cf "$out/vedette-$version-portable.zip" --format=zip Vedette)
  make_installer "$tree" "$version" "$out/vedette-$version-setup.exe"
  ls -1 "$out"/vedette-* "$out/bin/vedette.exe"
}

case ${1:-} in
  "")
    build vedette vedette-gui
    pack
    ;;
  test)
    build all
    pack
    scripts/with-display.sh tests/windows/with-wine.sh ctest --output-on-failure --no-tests=error --parallel "$jobs" \
      --test-dir "$work" "${@:2}"
    ;;
  installer) make_installer "${@:2}" ;;
esac
