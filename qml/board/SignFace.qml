import QtQuick
import ".."
import "../controls"

// A card or tax square.
Face {
    id: root

    readonly property real signSize: (wide ? 36 : occupied || view.figures ? 32 : 46) * Theme.u

    berth: caption.berth

    Rectangle {
        anchors.fill: parent
        radius: 6 * Theme.u
        color: Theme.deep
    }

    Picture {
        id: sign
        x: !root.wide ? (root.width - width) / 2 : root.side === 1 ? root.width - width - 4 * Theme.u : 4 * Theme.u
        y: root.wide ? (root.height - height) / 2 : root.occupied ? 3 * Theme.u : (root.height - height - caption.textHeight) / 2 - 4 * Theme.u
        width: root.signSize
        source: root.view.look.art
    }

    Caption {
        id: caption
        x: root.wide && root.side === 3 ? sign.x + sign.width : 0
        y: root.wide ? 0 : sign.y + sign.height
        width: root.width - (root.wide ? sign.width + 4 * Theme.u : 0)
        height: root.wide || root.occupied ? root.height - y : textHeight + 8 * Theme.u
        nameRoom: root.height - (root.wide ? 0 : 46 * Theme.u) - (hasFigures ? 20 : 2) * Theme.u
        view: root.view
        inline: root.wide
        color: "white"
        figuresColor: Theme.mist
    }
}
