#!/usr/bin/env bash
# Installs over an older release, plays, and uninstalls. Takes the folder of the installer, and runs under with-wine.sh.
set -euo pipefail
trap 'echo "installer.sh failed at line $LINENO: $BASH_COMMAND" >&2' ERR
unset WINEPATH
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
built=$1
profile=$WINEPREFIX/drive_c/users/$(id -un)
installed=$profile/AppData/Local/Programs/Vedette
menu="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Vedette.lnk"
listed='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Vedette'
# With no way to this system's own files, whose typefaces would hide the lack of ours.
rm "$WINEPREFIX/dosdevices/z:"
cd "$(mktemp -dp "$profile")"
cp "$built"/vedette-*-setup.exe setup.exe
fails() { ! "$@" >/dev/null 2>&1; }

mkdir -p older/share/vedette/rules
echo 'not: [a rule' >older/share/vedette/rules/dropped.yaml
"$source/packaging/windows/build.sh" installer "$PWD/older" 0.0.1 "$PWD/older.exe"
wine older.exe /S
[ -f "$installed/share/vedette/rules/dropped.yaml" ]
cp "$source/saves/formats/1/gazette.vedette" "$installed/share/saved here.vedette"

wine setup.exe /S
[ ! -e "$installed/share/vedette/rules/dropped.yaml" ]
diff -r "$built/bin" "$installed/bin"
diff -r "$source/data" "$installed/share/vedette"
diff -r "$source/docs" "$installed/share/doc/vedette/docs"
[ -f "$menu" ]
wine reg query "$listed" /v DisplayVersion | fails grep 0.0.1
wine reg query 'HKCU\Software\Classes\.vedette' | grep Vedette.Campaign
wine reg query 'HKCU\Software\Classes\Vedette.Campaign\shell\open\command' | grep -F 'vedette-gui.exe" "%1"'
while read -r library; do
  [ -s "$installed/share/doc/vedette/notices/$library.txt" ]
done < <(sed -nE 's/^([a-z][^ ]*) .*/\1/p' "$source/packaging/windows/libraries.txt" | grep -vE 'posix-runtime|x86-64-dev')
x86_64-w64-mingw32-objdump -p "$installed/bin/vedette-gui.exe" | grep 'Subsystem.*Windows GUI'
x86_64-w64-mingw32-objdump -p "$installed/bin/vedette.exe" | grep 'Subsystem.*Windows CUI'

campaign="$profile/Documents/Судан 漢.vedette"
wine "$installed/bin/vedette.exe" new "$(winepath -w "$campaign")" --theatre sudan
wine "$installed/bin/vedette.exe" map "$(winepath -w "$campaign")" --out 'é 漢.pdf'
pdffonts 'é 漢.pdf' | grep LinLibertine

cmake -E tar xf "$built"/vedette-*.zip
mv Vedette 'Clé USB 漢'
wine 'Clé USB 漢/bin/vedette.exe' map "$(winepath -w "$campaign")" --out portable.pdf
pdffonts portable.pdf | grep LinLibertine

wine "$installed/uninstall.exe" /S "_?=$(winepath -w "$installed")"
[ -s "$campaign" ]
cmp "$source/saves/formats/1/gazette.vedette" "$installed/share/saved here.vedette"
[ "$(find "$installed" -type f ! -name uninstall.exe)" = "$installed/share/saved here.vedette" ]
[ ! -e "$menu" ]
fails wine reg query "$listed"
fails wine reg query 'HKCU\Software\Classes\.vedette'
