import QtQuick
import Kleppesto
import ".."
import "../controls"

// What a player can do while the turn panel is someone else's.
Row {
    id: root

    required property PlayerView player

    spacing: 4 * Theme.u

    ActionButton { width: 66 * Theme.u; height: Theme.target(60); action: root.player.undo; color: Theme.paper; radius: 20 * Theme.u; stacked: true; size: 14 }
    ActionButton { width: 100 * Theme.u; height: Theme.target(60); action: root.player.claim; radius: 20 * Theme.u }
}
