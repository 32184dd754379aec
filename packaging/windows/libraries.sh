#!/usr/bin/env bash
# Builds each row of libraries.txt from Debian's source into $VEDETTE_WINDOWS_LIBRARIES, unless it is there already.
set -euo pipefail
shopt -s extglob
recipe=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$VEDETTE_WINDOWS_LIBRARIES
work=$prefix/work
host=x86_64-w64-mingw32
jobs=$(getconf _NPROCESSORS_ONLN)
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
  -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o APT::Sandbox::User="$(id -un)")
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig

# The system's own Debian archives, asked for their sources. Its settings are left as they are.
list_sources() {
  [ ! -d "$work/lists" ] || return 0
  mkdir -p "$work/lists/partial" "$work/cache"
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | uniq >"$work/sources.list"
  "${apt[@]}" update
}

# Leaves the source in source/. Some mirrors lack a package's patches, and then the makers' own release is built.
fetch() {
  list_sources
  if "${apt[@]}" source --download-only "$1"; then
    dpkg-source --no-check -x ./*.dsc source
  else
    echo "  The mirror lacks Debian's patches for $1, so it is built without them." >&3
    "${apt[@]}" source --download-only --tar-only "$1" || true
    mkdir source && tar -xf ./*.orig.tar.* -C source --strip-components=1
  fi
}

# What a library's source needs before it will build here.
prepare() {
  case $1 in
    glib2.0)
      $host-gcc-posix -O2 -c "$recipe/libintl/libintl.c" && llvm-ar-14 rcs "$prefix/lib/libintl.a" libintl.o
      cp "$recipe/libintl/libintl.h" "$prefix/include"
      sed -i "/^subdir('fuzzing')/d" meson.build
      ;;
    gmime)
      local major minor micro
      IFS=.+ read -r major minor micro _ < <(dpkg-parsechangelog -S Version)
      sed -E "s/@GMIME_MAJOR_VERSION@/$major/; s/@GMIME_MINOR_VERSION@/$minor/; s/@GMIME_MICRO_VERSION@/$micro/; s/@\w+_AGE@/0/" \
        gmime/gmime-version.h.in >gmime/gmime-version.h
      cp "$recipe"/gmime/* . && cp "$recipe/gmime/iconv.h" "$prefix/include"
      ln -sfn . "$prefix/include/gmime"
      printf '%s\n' gmime/gmime-*.c gmime/internet-address.c util/*.c >sources
      ;;
    expat) sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake ;;
    pango1.0) sed -i -E "/^subdir\('(utils|examples|tests|tools)'\)/d" meson.build ;;
    sqlite3) ./configure && make sqlite3.c ;;
  esac
}

by_cmake() {
  cmake -S . -B out -G Ninja --toolchain "$recipe/toolchain.cmake" --install-prefix "$prefix" -DBUILD_TESTING=OFF \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=ON "$@"
  cmake --build out --parallel "$jobs" --target install
}

by_meson() {
  meson setup out --cross-file "$recipe/meson.ini" --prefix "$prefix" --libdir lib --wrap-mode nodownload \
    -Dauto_features=disabled -Ddebug=false -Doptimization=2 -Ddefault_library=shared \
    -D{c,cpp}_args="-I$prefix/include" -D{c,cpp}_link_args="-L$prefix/lib" "$@"
  ninja -C out -j "$jobs" install
}

# An option that begins with make: goes to make.
by_configure() {
  local option options=() for_make=()
  for option in "$@"; do
    if [[ $option == make:* ]]; then for_make+=("${option#make:}"); else options+=("$option"); fi
  done
  # Patched files are newer than those made from them, which make would try to make again.
  find . -exec touch -h -r configure {} +
  ./configure --host $host --prefix "$prefix" CC=$host-gcc-posix CXX=$host-g++-posix AR=llvm-ar-14 \
    RANLIB=llvm-ranlib-14 CFLAGS=-O2 CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "${options[@]}"
  make -j "$jobs" "${for_make[@]}"
  make install "${for_make[@]}"
}

# A DLL from one file. Takes its name, the file, a pattern for its headers, and options for the compiler.
by_files() {
  local compiler=$host-gcc-posix
  [[ $2 == *.c ]] || compiler=$host-g++-posix
  $compiler -O2 -Wa,-mbig-obj -shared -o "$prefix/bin/lib$1.dll" -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" \
    -L"$prefix/lib" "$2" "${@:4}"
  compgen -G "$3" | xargs cp -t "$prefix/include"
  printf '%s\n' "Name: $1" "Description: $1" "Version: $(dpkg-parsechangelog -S Version | sed -E 's/[-+].*//')" \
    "Cflags: -I$prefix/include" "Libs: -L$prefix/lib -l$1" | tee "$prefix/lib/pkgconfig/"{,lib}"$1.pc"
}

# Takes what to copy out of it, and where to.
from_package() {
  local part
  apt-get -qq -o APT::Sandbox::User="$(id -un)" download "$1"
  dpkg-deb -x ./*.deb .
  for part in "${@:2}"; do
    mkdir -p "$prefix/${part#*:}" && compgen -G "${part%:*}" | xargs cp -rt "$prefix/${part#*:}"
  done
  # Some leave their notice to a sister package, which has a row of its own.
  [ ! -f "usr/share/doc/$1/copyright" ] || write_notice "$1" "$(dpkg-deb -f ./*.deb Version)" "usr/share/doc/$1/copyright"
}

from_source() {
  fetch "$1"
  cd source
  if [ -f debian/copyright ]; then
    write_notice "$1" "$(dpkg-parsechangelog -S Version)" debian/copyright
  else
    write_notice "$1" "$(basename ../*.orig.tar.* | sed -E 's/.*_(.*)\.orig.*/\1/')" @(COPYING|LICEN[SC]E)*
  fi
  prepare "$1"
  "by_$2" "${@:3}"
}

write_notice() { { echo "$1 $2, from Debian 12" && echo && cat "${@:3}"; } >"$prefix/notices/$1.txt"; }

build() {
  mkdir -p "$work/$1" && cd "$work/$1"
  if [ "$2" = package ]; then from_package "$1" "${@:3}"; else from_source "$@"; fi
}

rm -rf "$work"
mkdir -p "$work" "$prefix"/{bin,include,lib/pkgconfig,notices,built}
while read -r -u 4 -a row; do
  name=${row[0]}
  [ "$(cat "$prefix/built/$name" 2>/dev/null)" != "${row[*]}" ] || continue
  echo "For Windows: $name"
  trap 'tail -n 30 "$work/$name.log" >&2; echo "$name failed. The whole log is $work/$name.log" >&2' EXIT
  (build "${row[@]//\$prefix/$prefix}") 3>&1 >"$work/$name.log" 2>&1
  trap - EXIT
  echo "${row[*]}" >"$prefix/built/$name"
  rm -rf "${work:?}/$name"
done 4< <(grep -vE '^(#|$)' "$recipe/libraries.txt" | sed -z 's/\n  */ /g')
rm -rf "$work"
