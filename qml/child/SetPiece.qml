pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Kleppesto
import ".."
import "../board"
import "../controls"

// One deed as a little boathouse, with its owner's token in the door. One that nobody owns is only an outline.
Item {
    id: root

    required property SetRow modelData
    // It is shown by itself, so its own sign stands in the door.
    property bool isLoose: false
    readonly property bool isOwned: isLoose || String(modelData.ownerToken) !== ""
    readonly property string gable: `M1 ${0.3 * height}L${width / 2} 1L${width - 1} ${0.3 * height}`

    height: 1.25 * width

    Drawing {
        anchors.fill: parent

        ShapePath {
            strokeColor: Theme.ink
            strokeWidth: 2 * Theme.u
            strokeStyle: root.isOwned ? ShapePath.SolidLine : ShapePath.DashLine
            dashPattern: [2, 2]
            joinStyle: ShapePath.RoundJoin
            fillColor: root.modelData.mortgaged ? Theme.hatch : root.modelData.isMarked ? Theme.lit : "white"

            PathSvg { path: `${root.gable}V${root.height - 1}H1Z` }
        }
        ShapePath {
            strokeWidth: -1
            fillColor: Qt.alpha(root.modelData.look.colour, root.isOwned ? 1 : 0.55)

            PathSvg { path: `M${2 * Theme.u} ${0.31 * root.height}L${root.width / 2} ${3 * Theme.u}L${root.width - 2 * Theme.u} ${0.31 * root.height}V${0.42 * root.height}H${2 * Theme.u}Z` }
        }
    }
    Picture { x: (root.width - width) / 2; y: 0.14 * root.height; width: 0.3 * root.width; visible: !root.isLoose; source: root.modelData.look.art }
    Picture { x: (root.width - width) / 2; y: 0.45 * root.height; width: 0.6 * root.width; source: root.isLoose ? root.modelData.look.art : root.modelData.ownerToken }
    Pictogram { x: (root.width - width) / 2; y: 0.52 * root.height; name: root.modelData.isMarked && !root.isOwned ? "plus" : ""; size: 0.45 * root.width / Theme.u }
    Badge { x: root.width - 0.7 * width; y: root.height - 0.7 * height; icon: root.modelData.mortgaged ? "lock" : ""; color: Theme.mute }
    Buildings { anchors.horizontalCenter: parent.horizontalCenter; y: 3 * Theme.u - height; count: root.modelData.buildings; houseSize: Math.min(0.5 * root.width, 1.1 * root.width / Math.max(1, count)); hotelSize: 0.6 * root.width }
}
