import QtQuick
import Kleppesto
import ".."
import "../controls"

// The owner's colour and mark with the present rent, or the price of a deed that is for sale.
Rectangle {
    id: root

    required property SquareView view
    property bool showFigures: true
    readonly property bool stacked: showFigures && height > 32 * Theme.u

    radius: 5 * Theme.u
    color: view.owned ? view.ownerColour : Theme.sand

    Grid {
        anchors.centerIn: parent
        columns: root.stacked ? 1 : 2
        columnSpacing: 2 * Theme.u
        horizontalItemAlignment: Grid.AlignHCenter
        verticalItemAlignment: Grid.AlignVCenter

        Picture {
            id: mark
            visible: root.view.owned
            width: (root.showFigures ? 16 : 20) * Theme.u
            source: root.view.ownerMark
        }

        Label {
            id: figures

            readonly property real room: root.width - 2 * Theme.u - (mark.visible && !root.stacked ? mark.width + 3 * Theme.u : 0)

            visible: root.showFigures
            width: Math.min(room, Math.ceil(shown.advanceWidth) + 1)
            height: 18 * Theme.u
            horizontalAlignment: Text.AlignHCenter
            smallest: 8
            text: full.advanceWidth > room ? root.view.shortFigures : root.view.figures
            size: 13
            face: Theme.bold
            color: root.view.owned ? "white" : Theme.mute
        }
    }

    TextMetrics { id: full; font: figures.font; text: root.view.figures }
    TextMetrics { id: shown; font: figures.font; text: figures.text }
}
