import QtQuick
import Kleppesto
import ".."
import "../controls"

// A boathouse: the gable points inwards and carries the group and buildings, the strip carries the owner.
Face {
    id: root

    readonly property bool isStreet: view.look.kind === Kind.Street
    readonly property real gableDepth: (upright ? 39 : wide ? 40 : 35) * Theme.u
    readonly property real stripDepth: (upright && narrow ? 40 : 24) * Theme.u
    readonly property real inset: 2 * Theme.u

    berth: Qt.rect(wall.x + caption.berth.x, wall.y + caption.berth.y, caption.berth.width, caption.berth.height)

    Gable {
        x: root.side === 1 ? root.width - width : 0
        y: root.side === 2 ? root.height - height : 0
        width: root.upright ? root.width : root.gableDepth
        height: root.upright ? root.gableDepth : root.height
        side: root.side
        pointed: root.isStreet
        color: root.view.look.colour
        art: root.view.look.art
        buildings: root.view.buildings
    }

    Rectangle {
        id: wall

        readonly property real rounding: 6 * Theme.u

        x: root.side === 3 ? root.gableDepth : 0
        y: root.side === 0 ? root.gableDepth : 0
        width: root.width - (root.upright ? 0 : root.gableDepth)
        height: root.height - (root.upright ? root.gableDepth : 0)
        topLeftRadius: root.side === 1 || root.side === 2 ? rounding : 0
        topRightRadius: root.side >= 2 ? rounding : 0
        bottomLeftRadius: root.side <= 1 ? rounding : 0
        bottomRightRadius: root.side === 0 || root.side === 3 ? rounding : 0
        color: root.view.lit ? Theme.lit : root.view.mortgaged ? Theme.hatch : Theme.paper

        Picture {
            anchors.fill: parent
            anchors.margins: Theme.u
            source: root.view.mortgaged ? "../../resources/art/hatch.svg" : ""
            sourceSize: Qt.size(Math.round(10 * Theme.u), Math.round(10 * Theme.u))
            fillMode: Image.Tile
        }

        OwnerStrip {
            id: strip
            x: root.wide && root.side === 3 ? wall.width - width - root.inset : root.inset
            y: root.wide || root.side === 2 ? root.inset : wall.height - height - root.inset
            width: root.wide ? root.stripDepth - root.inset : wall.width - 2 * root.inset
            height: root.wide ? wall.height - 2 * root.inset : root.stripDepth - root.inset
            view: root.view
            showFigures: !root.wide
        }

        Caption {
            id: caption
            x: root.wide && root.side === 1 ? root.stripDepth : 0
            y: root.side === 2 ? root.stripDepth : 0
            width: wall.width - (root.wide ? root.stripDepth : 0)
            height: wall.height - (root.wide ? 0 : root.stripDepth)
            view: root.view
            showFigures: root.wide
            inline: true
            figuresColor: root.view.mortgaged || root.view.lit ? Theme.ink : root.view.owned ? root.view.ownerColour : Theme.mute
        }
    }
}
