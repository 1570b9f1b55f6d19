import QtQuick
import Kleppesto
import ".."
import "../controls"

// A square's name and figures, which make room for tokens without being hidden by them.
Item {
    id: root

    required property SquareView view
    property bool showFigures: true
    // With tokens on the square, the figures stand beside them and not over them.
    property bool inline: false
    property color color: Theme.ink
    property color figuresColor: Theme.mute
    property real nameRoom: height - (hasFigures ? figures.height : 0) - 2 * Theme.u
    readonly property bool occupied: view.tokens > 0
    readonly property bool hasFigures: showFigures && view.figures !== ""
    readonly property bool beside: occupied && inline && hasFigures
    readonly property real textHeight: name.height + (hasFigures && !beside ? figures.height : 0)
    readonly property real berthX: beside ? figures.width + 2 * Theme.u : 0
    readonly property real berthY: name.y + textHeight
    readonly property rect berth: Qt.rect(x + berthX, y + berthY, width - berthX, height - berthY - (inline ? 2 * Theme.u : 0))

    SquareName {
        id: name
        y: root.occupied ? 3 * Theme.u : (root.height - root.textHeight) / 2
        width: root.width
        words: root.view.words
        // Two lines may stay when a token needs room.
        tallest: root.occupied ? Math.max(31, root.nameRoom / Theme.u - 22) : root.nameRoom / Theme.u
        color: root.color
    }

    Label {
        id: figures
        visible: root.hasFigures
        x: root.beside ? 3 * Theme.u : (root.width - width) / 2
        y: root.beside ? (root.berthY + root.height - height) / 2 : name.y + name.height
        height: 18 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        text: root.beside || full.width > root.width ? root.view.shortFigures : root.view.figures
        size: root.beside || root.width < 100 * Theme.u ? 13 : 14
        growth: root.width < 84 * Theme.u ? 1 : Theme.textScale
        face: root.view.owned ? Theme.bold : Theme.regular
        color: root.figuresColor
    }

    TextMetrics {
        id: full
        font: figures.font
        text: root.view.figures
    }
}
