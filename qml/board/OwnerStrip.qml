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

            readonly property real room: root.width - (mark.visible && !root.stacked ? mark.width + 4 * Theme.u : 0)

            visible: root.showFigures
            width: root.stacked ? room : undefined
            height: 18 * Theme.u
            horizontalAlignment: Text.AlignHCenter
            smallest: root.stacked ? 9 : size
            text: full.width > room ? root.view.shortFigures : root.view.figures
            size: 13
            face: Theme.bold
            color: root.view.owned ? "white" : Theme.mute
        }
    }

    TextMetrics {
        id: full
        font: figures.font
        text: root.view.figures
    }
}
