import QtQuick
import Kleppesto
import ".."
import "../controls"

// One player in a task, with their cash.
Rectangle {
    id: root

    required property PurseRow modelData
    readonly property bool isNarrow: width < 170 * Theme.u

    height: 46 * Theme.u
    radius: height / 2
    color: modelData.isDeciding ? Theme.lit : Theme.cream

    Picture { id: token; x: 4 * Theme.u; anchors.verticalCenter: parent.verticalCenter; width: (root.isNarrow ? 22 : 38) * Theme.u; source: root.modelData.token }
    Label { id: name; x: token.x + token.width + (root.isNarrow ? 1 : 8) * Theme.u; y: 2 * Theme.u; width: root.width - x - 4 * Theme.u; height: 20 * Theme.u; text: root.modelData.name; size: 15; smallest: 10; growth: 1; face: Theme.bold }
    Label { x: name.x; y: name.y + name.height; width: name.width; height: 22 * Theme.u; text: root.modelData.cash; size: 17; smallest: 10; growth: 1; face: Theme.black }
}
