#!/usr/bin/env bash
# Makes the Debian package from the build folder given, unpacks it, and checks it with the desktop's own tools.
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
build=$1
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

cpack --config "$build/CPackConfig.cmake" -B . >/dev/null
dpkg-deb --extract undercroft_*.deb root
share=$work/root/usr/share
PATH=$work/root/usr/bin:$PATH

depends=$(dpkg-deb --field undercroft_*.deb Depends)
for package in libqt6widgets6 libqt6svg6 fonts-inter; do
    [[ $depends == *$package* ]]
done
[[ $depends != *libqt6test* ]]
# The compiler's libstdc++ is no package's, so the programs must not ask for it.
for program in root/usr/bin/*; do
    needed=$(readelf --dynamic "$program")
    [[ $needed == *libQt6Core* && $needed != *libstdc++* ]]
done

entry=$(echo "$share"/applications/*.desktop)
desktop-file-validate "$entry"
[[ -f $share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg ]]
appstreamcli validate-tree --no-net root

undercroft-cli generate --size 48x32 --seed 7 -o crypt.dungeon.json
undercroft-cli export crypt.dungeon.json -o crypt.png
/usr/bin/python3 -m jsonschema --instance crypt.dungeon.json "$share/undercroft/schemas/layout.schema.json"
QT_QPA_PLATFORM=offscreen undercroft --version

update-mime-database "$share/mime" 2>/dev/null
grep -qF ":$(sed -n 's/^MimeType=\(.*\);/\1/p' "$entry"):*.dungeon.json" "$share/mime/globs2"

zgrep -qF 'FILE' "$share/man/man1/undercroft.1.gz"
commands=$(undercroft-cli --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')
[[ $commands ]]
for command in $commands; do
    zgrep -qF "undercroft\\-cli $command" "$share/man/man1/undercroft-cli-$command.1.gz"
done
