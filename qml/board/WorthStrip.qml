pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."

// A player's worth as a bar: what they own in their colour, and their cash in gold. Buying recolours it.
Rectangle {
    id: root

    required property WorthBar bar
    property color tint

    objectName: "worth_bar"
    radius: height / 2
    color: Theme.line

    Rectangle { width: root.width * (root.bar.deeds + root.bar.buildings + root.bar.cash); height: root.height; radius: root.radius; color: Theme.gold; border.color: "#7A4A12"; border.width: Math.max(1, 0.8 * Theme.u) }
    Rectangle { width: root.width * (root.bar.deeds + root.bar.buildings); height: root.height; topLeftRadius: root.radius; bottomLeftRadius: root.radius; color: root.tint }
}
