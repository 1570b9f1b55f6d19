pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// A boathouse's door. It slides open for a player, and a new kind of player rises into it.
Rectangle {
    id: root

    required property int role
    required property url face
    readonly property bool isOpen: role !== Role.Vacant
    readonly property real frame: 7 * Theme.u

    topLeftRadius: 12 * Theme.u
    topRightRadius: topLeftRadius
    color: Theme.paper

    Rectangle {
        id: room

        anchors.fill: parent
        anchors.margins: root.frame
        anchors.bottomMargin: 0
        clip: true
        color: Theme.lit

        Repeater {
            model: ["adult", "child", "computer"]

            Picture {
                required property string modelData
                required property int index
                readonly property bool isRival: index === Role.Computer && String(root.face) !== ""
                // 1 while it is below the floor.
                property real sunk: root.role === index ? 0 : 1

                x: (room.width - width) / 2
                y: room.height - (height + (isRival ? 14 * Theme.u : 0)) * (1 - sunk)
                width: 126 * Theme.u
                source: isRival ? root.face : `../../resources/art/start/who-${modelData}.svg`

                Behavior on sunk { NumberAnimation { duration: 200 * Theme.pace; easing.type: Easing.OutCubic } }
            }
        }
        Repeater {
            model: 2

            Rectangle {
                required property int index
                property real opening: root.isOpen ? 1 : 0

                x: index ? width * (1 + opening) : -width * opening
                width: room.width / 2
                height: room.height
                visible: opening < 1
                color: Qt.darker(Theme.sand, 1.06)
                border.color: Theme.paper
                border.width: 2.5 * Theme.u

                Behavior on opening { NumberAnimation { duration: 300 * Theme.pace; easing.type: Easing.InOutCubic } }
            }
        }
    }
}
