pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."

// The child's own coins.
Rectangle {
    id: root

    required property Pile pile
    required property PlayerView player

    objectName: "purse"
    radius: 14 * Theme.u
    color: Qt.tint("white", Qt.alpha(player.colour, 0.16))

    CoinPile { anchors.fill: parent; anchors.margins: 5 * Theme.u; pile: root.pile; token: root.player.token }
}
