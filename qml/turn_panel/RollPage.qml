pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Page {
    id: root

    readonly property int choices: [turnPanel.secondary, turnPanel.tertiary, turnPanel.claim].filter(action => action.offered).length
    readonly property bool hasTools: (turnPanel.tools[0] as ActionView).offered
    readonly property real wordsBottom: hasTools ? footRow.y - 4 * Theme.u : height

    signal flicked(origin: point, way: point)

    showsSteps: true
    showsDice: true
    diceText: turnPanel.primary.label
    dicePressed: roll.down
    toolsPlace: hasTools ? footRow : null

    RollButton { id: roll; anchors.fill: root.pane; turnPanel: root.turnPanel; onFlicked: (origin, way) => root.flicked(origin, way) }
    Row {
        anchors.fill: root.upperRow
        spacing: 5 * Theme.u

        Repeater {
            model: root.choices ? [root.turnPanel.secondary, root.turnPanel.tertiary, root.turnPanel.claim] : null

            ActionButton {
                required property ActionView modelData

                width: (root.upperRow.width + 5 * Theme.u) / Math.max(1, root.choices) - 5 * Theme.u
                action: modelData
                stacked: root.choices > 1 && icon !== ""
                size: stacked ? 14 : 18
            }
        }
    }

    Message {
        id: message
        x: root.upperRow.x
        y: root.choices ? root.middleRow.y - 6 * Theme.u : root.upperRow.y
        width: root.upperRow.width - (undo.active ? undo.width : 0)
        height: root.turnPanel.detail ? root.upperRow.height : 46 * Theme.u
        title: root.turnPanel.title
        detail: root.turnPanel.detail
    }

    Loader {
        id: undo

        anchors.right: parent.right
        y: message.y
        active: root.turnPanel.undo.offered && !root.hasTools
        sourceComponent: ActionButton { width: 66 * Theme.u; action: root.turnPanel.undo; stacked: true; size: 14 }
    }
    Label {
        x: message.x + 2 * Theme.u
        y: message.y + message.height
        width: root.upperRow.width
        height: root.wordsBottom - y
        verticalAlignment: Text.AlignTop
        text: root.turnPanel.note
        size: 16
        smallest: 13
        color: Theme.mute
        wrapMode: Text.Wrap
    }

    Column {
        id: latest

        x: root.middleRow.x
        y: message.y + message.height + 7 * Theme.u
        width: root.middleRow.width
        visible: root.turnPanel.digest.lines.count > 0
        spacing: 4 * Theme.u

        Rectangle { width: parent.width; height: Theme.u; color: Theme.line }
        Label {
            x: 2 * Theme.u
            text: qsTr("Latest")
            size: 14
            face: Theme.bold
            color: Theme.mute

            Label { objectName: "balance"; x: latest.width - width - 12 * Theme.u; text: root.turnPanel.digest.balance; size: 14; face: Theme.black }
        }

        Repeater {
            model: root.turnPanel.digest.lines

            LogLine {
                required property int index

                visible: (index + 1) * 50 <= (root.wordsBottom - latest.y) / Theme.u - 24
                width: root.middleRow.width
                height: 46 * Theme.u
            }
        }
    }
}
