#!/bin/sh
# Puts the game in this user's menu, and `kleppesto` in ~/.local/bin. The game stays in this folder.
# `install.sh --remove` takes both away again. Saved games are never touched.
set -eu
here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/kleppesto.desktop
icon=$data/icons/hicolor/256x256/apps/kleppesto.png
kind=$data/mime/packages/kleppesto.xml
link=$HOME/.local/bin/kleppesto

refresh() {
  update-mime-database "$data/mime" 2>/dev/null || true
  update-desktop-database "${entry%/*}" 2>/dev/null || true
}

case ${1-} in
  --remove) rm -f "$entry" "$icon" "$kind" "$link"; refresh; echo "Kleppestø is gone from the menu."; exit ;;
  "") ;;
  *) echo "usage: install.sh [--remove]" >&2; exit 2 ;;
esac

mkdir -p "${entry%/*}" "${icon%/*}" "${kind%/*}" "${link%/*}"
cp "$here/kleppesto.png" "$icon"
cp "$here/kleppesto.xml" "$kind"
ln -sf "$here/kleppesto" "$link"
# A desktop entry escapes once for the quotes, and once more for its own strings.
program=$(printf %s "$here/kleppesto" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{ grep -v '^Exec=' "$here/kleppesto.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
refresh
echo "Kleppestø is in the menu. Run this again if you move the folder."
