pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The properties of one group on their plots, between the buttons for a row less and a row more.
Rectangle {
    id: root

    required property EstateView estate
    readonly property real gap: 6 * Theme.u
    readonly property real cardHeight: Math.min(132 * Theme.u, note.y - 52 * Theme.u)

    component Step: ActionButton {
        y: note.y - height
        width: Theme.target(60)
        height: root.cardHeight
        color: Theme.deep
        stacked: true
        size: 15
    }

    radius: 14 * Theme.u
    color: Theme.cream

    Rectangle {
        y: note.y - root.cardHeight
        width: root.width
        height: root.height - y
        visible: list.count > 0
        bottomLeftRadius: root.radius
        bottomRightRadius: root.radius
        color: "#CFE3BC"
    }
    Step { id: less; x: root.gap; action: root.estate.less }
    Step { x: root.width - width - root.gap; action: root.estate.more }
    Scroller {
        id: list

        readonly property real room: root.width - 2 * (root.gap + (less.visible ? less.width + root.gap : 0))
        readonly property real pitch: Math.max(112 * Theme.u, Math.min(170 * Theme.u, (room + spacing) / Math.max(1, count)))

        x: (root.width - width) / 2
        width: Math.min(room, count * pitch - spacing)
        height: note.y
        orientation: ListView.Horizontal
        spacing: 4 * Theme.u
        model: root.estate.deeds
        delegate: Plot {
            id: plot

            width: list.pitch - list.spacing
            height: list.height
            cardHeight: root.cardHeight
            onActivated: Touch.explain(root.estate.tapDeed(modelData.square), plot)
        }
    }
    Label {
        id: note

        objectName: "estate-note"
        x: root.gap
        y: list.count ? root.height - height : (root.height - height) / 2
        width: root.width - 2 * x
        height: 38 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        text: root.estate.note
        size: 16
        smallest: 13
        face: Theme.bold
    }
}
