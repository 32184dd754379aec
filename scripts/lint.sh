#!/usr/bin/env bash
# `format` rewrites the code in the project's format. `lint` checks it, and much else.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Checks one target's unity file with the compiler and with clang-tidy, unless the same text has passed before.
check_target() {
  local unity=$PWD/$1 command stamp
  command=$(jq -er --arg file "$unity" '.[] | select(.file == $file) | .command' build-lint/compile_commands.json)
  command=${command% -o *}
  stamp=$({ cat .clang-tidy && echo "$command" && eval "$command -E -C \"\$unity\""; } | sha256sum | cut -c1-32)
  [ ! -e "build-lint/passed/$stamp" ] || return 0
  # With paths of wide characters, as on Windows, where a path is no std::string.
  eval "$command -D_GLIBCXX_FILESYSTEM_IS_WINDOWS -D_GLIBCXX_HAVE__WFOPEN -Werror -fsyntax-only \"\$unity\""
  clang-tidy-19 -p build-lint --quiet --extra-arg=-fno-caret-diagnostics "$unity"
  touch "build-lint/passed/$stamp"
}

if [ "$1" = target ]; then
  check_target "$2"
  exit
fi

mapfile -t code < <(find base battle campaign saves ui tests benchmarks -name '*.cpp' -o -name '*.hpp' | sort)
scripts=(--print-width 120 data/templates/page/*.js data/templates/page/*.ts tests/page)
if [ "$1" = format ]; then
  node_modules/.bin/prettier --log-level warn --write "${scripts[@]}"
  clang-format-19 -i "${code[@]}"
  exit
fi
clang-format-19 --dry-run --Werror "${code[@]}"
shellcheck --external-sources run .ci/run scripts/*.sh packaging/windows/*.sh packaging/windows/linker/* tests/windows/*.sh
node_modules/.bin/prettier --log-level warn --check "${scripts[@]}"
node_modules/.bin/eslint data/templates/page/*.js tests/page eslint.config.mjs
node_modules/.bin/tsc

# Headers are most of clang-tidy's work, so it reads each target as one file. It cannot read g++'s precompiled
# headers, so that needs a configuration of its own.
rm -rf build-lint/CMakeFiles/*.dir build-lint/*/CMakeFiles
cmake -S . -B build-lint -G Ninja --log-level=WARNING -DVEDETTE_LINT=ON >/dev/null
mkdir -p build-lint/passed
find build-lint -name 'unity_*.cxx' -print0 | sort -z |
  xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -n 1 scripts/lint.sh target
echo "The lint found nothing."
