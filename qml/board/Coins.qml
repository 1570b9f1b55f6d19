pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../controls"

// A handful of coins on their way from one place to another. They go away when they have arrived.
Item {
    id: root

    required property point from
    required property point to
    property real progress: 0

    objectName: "coins"

    NumberAnimation { target: root; property: "progress"; running: true; to: 1; duration: 800 * Theme.pace; onFinished: root.destroy() }
    Repeater {
        // None shows at first, so the press that pays need not wait for them to be made.
        model: root.progress > 0 ? 6 : 0

        Picture {
            required property int index
            readonly property real share: Math.max(0, Math.min(1, (root.progress - 0.07 * index) / 0.65))
            readonly property real eased: share * share * (3 - 2 * share)
            // Each coin bends its own way off the straight line.
            readonly property real bend: Math.sin(Math.PI * eased) * (0.1 + 0.03 * index)

            x: root.from.x + (root.to.x - root.from.x) * eased + (root.to.y - root.from.y) * bend - width / 2
            y: root.from.y + (root.to.y - root.from.y) * eased - (root.to.x - root.from.x) * bend - width / 2
            width: 30 * Theme.u
            visible: share > 0 && share < 1
            source: "../../resources/art/coin.svg"
        }
    }
}
