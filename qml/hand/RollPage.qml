pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

Page {
    id: root

    Tappable {
        id: roll
        objectName: root.hand.primary.name
        anchors.fill: root.pane
        guarded: true
        reason: root.hand.primary.reason
        stamp: root.hand.primary.stamp
        Accessible.name: root.hand.primary.label
        onActivated: stamp => root.hand.primary.press(stamp)

        Rectangle {
            anchors.fill: parent
            anchors.topMargin: 4 * Theme.u
            radius: tray.radius
            color: Theme.night
        }

        DiceTray {
            id: tray
            y: roll.down ? 4 * Theme.u : 0
            width: roll.width
            height: roll.height - 4 * Theme.u
            dice: root.hand.dice
            text: root.hand.primary.label
        }
    }

    Steps { anchors.fill: root.stepsRow; step: root.hand.step }

    ActionButton {
        anchors.fill: root.upperRow
        action: root.hand.secondary
        heldBack: root.heldBack
    }

    Message {
        id: message
        x: root.upperRow.x
        y: root.hand.secondary.offered ? root.middleRow.y - 6 * Theme.u : root.upperRow.y
        width: root.upperRow.width - (root.hand.undo.offered ? undo.width : 0)
        height: root.upperRow.height
        title: root.hand.title
        detail: root.hand.detail
    }

    ActionButton {
        id: undo
        anchors.right: parent.right
        y: message.y
        width: 66 * Theme.u
        action: root.hand.undo
        stacked: true
        size: 14
    }

    Label {
        x: message.x + 2 * Theme.u
        y: message.y + message.height
        width: root.upperRow.width
        text: root.hand.note
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }

    Column {
        x: root.middleRow.x
        y: root.middleRow.y + 2 * Theme.u
        width: root.middleRow.width
        visible: root.hand.lines.length > 0
        spacing: 6 * Theme.u

        Rectangle { width: parent.width; height: Theme.u; color: Theme.line }
        Label { x: 2 * Theme.u; text: qsTr("Latest"); size: 14; face: Theme.bold; color: Theme.mute }

        Repeater {
            model: root.hand.lines

            LogLine {
                required property var modelData

                width: root.middleRow.width
                height: 46 * Theme.u
                line: modelData
            }
        }
    }
}
