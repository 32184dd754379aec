#!/usr/bin/env bash
# The same seeds and commands give the same campaigns and tables on both systems, and a file goes to and fro.
# Takes the two programs, and runs under with-wine.sh. VEDETTE_SEEDS sets how many tables of each method.
set -euo pipefail
trap 'echo "both_systems.sh failed at line $LINENO: $BASH_COMMAND" >&2' ERR
on_linux=$1
on_windows=$2
cd "$(mktemp -dp "$HOME")"
linux() { "$on_linux" "$@"; }
windows() { wine "$on_windows" "$@"; }

told() {
  local report
  for report in status record; do "$1" $report "$2" --json; done
  "$1" journal "$2" --last 100000 --json
  "$1" dice "$2"
}

for system in linux windows; do
  mkdir $system
  for method in mwan glory hott chaos fantasygrid; do
    $system field --method $method --seed 1 --count "${VEDETTE_SEEDS:-20}" --json >$system/$method.json
  done
  $system generate --regions 200 --sides 3 --seed 7 --out $system/world.yaml >/dev/null
  for theatre in sudan zululand frontier fantasy $system/world.yaml; do
    name=$(basename "$theatre" .yaml)
    $system new "$system-$name.vedette" --theatre "$theatre" --seed 3 >/dev/null
    $system play "$system-$name.vedette" --turns 24 --past-end >/dev/null
    told $system "$system-$name.vedette" >"$system/$name.txt"
  done
done
diff -r linux windows | cut -c1-300 | head -n 40

linux new travelling.vedette --theatre sudan --seed 3 >/dev/null
for system in windows linux windows linux; do
  $system play travelling.vedette --turns 6 --past-end >/dev/null
  $system verify travelling.vedette
done
told windows travelling.vedette | cmp - linux/sudan.txt
