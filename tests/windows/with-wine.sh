#!/usr/bin/env bash
# Runs a command with a new Windows 10 of its own, which fetches nothing and touches nothing of the user's.
set -euo pipefail
place=$(mktemp -d)
export HOME=$place WINEPREFIX=$place/wine WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
# Fontconfig finds its settings by the backslashes in its own path.
[ -z "${VEDETTE_WINDOWS_LIBRARIES:-}" ] || export WINEPATH=Z:${VEDETTE_WINDOWS_LIBRARIES//\//\\}\\bin
unset XDG_CONFIG_HOME XDG_DATA_HOME FONTCONFIG_PATH FONTCONFIG_FILE
trap 'wineserver -k; wineserver -w; rm -rf "$place"' EXIT
mkdir "$WINEPREFIX"
# It opens every file, and as root would not heed one that is read-only.
[ "$(id -u)" -ne 0 ] || heeding=(setpriv --bounding-set=-dac_override)
"${heeding[@]}" wineserver --persistent
# Wine's own programs outlive the one that starts them, and would keep its output open.
{ wineboot && wine winecfg -v win10; } >/dev/null 2>&1
"$@"
