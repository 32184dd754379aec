# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each job needs, and installing those that are missing.

build_packages=(g++ cmake ninja-build ccache mold pkg-config
  libsqlitecpp-dev libsqlite3-dev libwxgtk3.2-dev libboost-graph-dev libyaml-cpp-dev libgeos-dev
  libcairo2-dev libpango1.0-dev libcli11-dev libfmt-dev nlohmann-json3-dev libutf8proc-dev
  libglib2.0-dev libstb-dev libgdk-pixbuf-2.0-dev libcsv-dev libpugixml-dev libzip-dev libkainjow-mustache-dev
  libgtk-3-dev libmd4c-dev libmd4c-html0-dev libgmime-3.0-dev libjs-leaflet
  catch2 libbenchmark-dev
  fonts-linuxlibertine fonts-dejavu-core adwaita-icon-theme librsvg2-common)
# For names in other scripts than Latin, Greek and Cyrillic.
app_packages=(fonts-noto-core fonts-noto-cjk)
test_packages=(xvfb xauth openbox poppler-utils)
quick_packages=(clang-19)
sanitize_packages=(clang-19 libclang-rt-19-dev llvm-19) # the last has the symbolizer
package_packages=(dpkg-dev file)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev lld-14 llvm-14 gcc libc6-dev make cmake ninja-build meson
  ccache pkg-config gperf tcl dpkg-dev libglib2.0-dev-bin librsvg2-bin icoutils nsis)
wine_packages=(wine wine64 fonts-wine)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck jq)
browser_packages=(chromium)
node_packages=(nodejs npm)

is_debian_12() {
  # shellcheck source=/dev/null
  [ -r /etc/os-release ] && (. /etc/os-release && [ "${ID:-}" = debian ] && [ "${VERSION_ID:-}" = 12 ])
}

# Takes the names of jobs, each of which has a list above.
install_packages() {
  local wanted=() missing=() offered=() job package sudo=()
  for job in "$@"; do
    local -n packages=${job}_packages
    wanted+=("${packages[@]}")
  done
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you. You need your system's versions of:" >&2
    printf '  %s\n' "${wanted[@]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$package" 2>/dev/null) == *" installed"* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing: ${missing[*]}" >&2
  if [ "$(id -u)" -ne 0 ]; then
    command -v sudo >/dev/null || { echo "There is no sudo here. Install those as root, then run this again." >&2; exit 1; }
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq
  for package in "${missing[@]}"; do
    if [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]]; then
      offered+=("$package")
    else
      echo "This system's archives have no $package. If the job fails for want of it, install it another way." >&2
    fi
  done
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${offered[@]}" >/dev/null
}

# What checks and tests the script of a player's page. Any Node.js that is there already will do.
install_node_modules() {
  command -v npm >/dev/null || install_packages node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --ignore-scripts --no-audit --no-fund
}
