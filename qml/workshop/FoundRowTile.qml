pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// One row of a list. Once it is ticked, it shows its place on the board.
Tappable {
    id: root

    required property FoundRow row
    // The columns in view. A plain list has none, and shows only the name.
    property list<ColumnHead> heads
    property real margin: 52 * Theme.u
    readonly property bool isTicked: row.place > 0
    readonly property real cellWidth: (width - margin) / Math.max(1, heads.length)

    objectName: `street-${row.name}`
    reason: row.fault
    Accessible.role: Accessible.CheckBox
    Accessible.name: row.cells.join(", ") || row.name
    Accessible.checked: isTicked
    Accessible.onToggleAction: attemptByReader()

    Rectangle {
        anchors.fill: parent
        radius: 12 * Theme.u
        color: root.isTicked ? "white" : root.down ? Theme.line : Theme.cream
        border.color: Theme.line
        border.width: root.isTicked ? 2 * Theme.u : 0
    }
    Rectangle {
        x: 10 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        width: 32 * Theme.u
        height: width
        radius: 8 * Theme.u
        visible: !root.reason
        color: root.isTicked ? Theme.deep : "white"
        border.color: root.isTicked ? Theme.deep : Theme.mute
        border.width: 2 * Theme.u

        Label { objectName: "place"; anchors.centerIn: parent; text: root.isTicked ? root.row.place : ""; size: 16; growth: 1; face: Theme.bold; color: "white" }
    }
    Pictogram { x: 14 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: root.reason ? "triangle-alert" : ""; color: Theme.bad }
    Repeater {
        model: Math.max(1, root.heads.length)

        Label {
            required property int index
            readonly property ColumnHead head: root.heads[index] ?? null
            readonly property bool isUsed: !head || head.hasNames || head.hasPrices

            x: root.margin + index * root.cellWidth + (head ? 12 * Theme.u : 0)
            width: root.cellWidth - (head ? 22 : 6) * Theme.u
            height: root.height
            text: head ? root.row.cells[index] ?? "" : root.row.name
            size: 17
            smallest: 13
            face: isUsed ? Theme.bold : Theme.regular
            color: isUsed ? Theme.ink : Theme.mute
            wrapMode: Text.Wrap
            maximumLineCount: 2
            elide: Text.ElideRight
        }
    }
}
