pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Kleppesto
import ".."
import "../controls"

// What the game adds to the picture in the middle. It lies over that picture, which is cropped to fill it.
Item {
    id: root

    required property Town town
    required property bool tall
    readonly property size drawn: tall ? Qt.size(560, 920) : Qt.size(920, 560)
    readonly property real k: Math.max(width / drawn.width, height / drawn.height)

    function across(share: real): real {
        return width / 2 + (share - 0.5) * drawn.width * k;
    }

    function down(share: real): real {
        return height / 2 + (share - 0.5) * drawn.height * k;
    }

    function sendVessel(): void {
        if (Theme.pace && town.vessel.toString())
            crossing.restart();
    }

    clip: true

    Repeater {
        model: root.town.houses

        Drawing {
            id: house

            required property TownHouseRow modelData
            readonly property real wall: (7 + 3.4 * modelData.buildings) * root.k

            objectName: `town-house-${modelData.key}`
            x: root.across(modelData.places[root.tall ? 2 : 0]) - width / 2
            y: root.down(modelData.places[root.tall ? 3 : 1]) - height
            width: 20 * root.k
            height: wall + 10 * root.k
            transformOrigin: Item.Bottom

            NumberAnimation on scale { from: 0; to: 1; duration: 600 * Theme.pace; easing.type: Easing.OutBack }
            ShapePath {
                fillColor: house.modelData.colour
                strokeColor: Theme.paper
                strokeWidth: 1.5 * root.k
                joinStyle: ShapePath.RoundJoin

                PathSvg { path: `M0 ${house.height}v${-house.wall}L${house.width / 2} 0l${house.width / 2} ${10 * root.k}V${house.height}Z` }
            }
            Rectangle { x: 7 * root.k; y: 10 * root.k; width: 6 * root.k; height: width; color: Theme.lit }
        }
    }
    Picture {
        id: vessel

        objectName: "vessel"
        y: root.down(root.town.routes[root.tall ? 1 : 0] ?? 0) - height
        width: 110 * root.k
        visible: crossing.running
        source: visible ? root.town.vessel : ""

        NumberAnimation { id: crossing; target: vessel; property: "x"; from: -vessel.width; to: root.width; duration: 5000 }
    }
    Rectangle {
        objectName: "dusk"
        anchors.fill: parent
        visible: root.town.dusk > 0
        radius: 14 * Theme.u
        color: Qt.alpha(Qt.tint("#FF6A1E", Qt.alpha("#5A0F78", 0.75 * root.town.dusk)), 0.42 * root.town.dusk)
    }
}
