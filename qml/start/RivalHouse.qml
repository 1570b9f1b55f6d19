pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Kleppesto
import ".."
import "../controls"

// One rival in its boathouse, with its habit and its mark of strength.
Tappable {
    id: root

    required property RivalRow modelData
    required property int index
    readonly property real eaves: 74 * Theme.u

    objectName: `rival-${modelData.key}`
    reason: modelData.reason
    Accessible.name: [modelData.name, modelData.habit, modelData.level, modelData.isBeaten ? qsTr("Beaten") : ""].join(". ")

    Drawing {
        anchors.fill: parent

        ShapePath {
            strokeWidth: 7 * Theme.u
            strokeColor: root.modelData.isChosen ? Theme.gold : Theme.paper
            joinStyle: ShapePath.RoundJoin
            fillColor: ["#E3A83E", "#B93A2D", "#E9E2D2", "#2F6F8F", "#4C8263", "#6B5596"][root.index]
            PathSvg { path: `M${4 * Theme.u} ${root.eaves}L${root.width / 2} ${4 * Theme.u}L${root.width - 4 * Theme.u} ${root.eaves}V${root.height}H${4 * Theme.u}Z` }
        }
    }
    Picture { id: face; x: (root.width - width) / 2; y: sign.y - height - 12 * Theme.u; width: Math.min(172 * Theme.u, root.width - 20 * Theme.u); opacity: root.reason ? 0.35 : 1; source: root.modelData.face }
    Picture { objectName: "beaten"; x: (root.width - width) / 2; y: 22 * Theme.u; width: 52 * Theme.u; height: 63 * Theme.u; visible: root.modelData.isBeaten; source: "../../resources/art/rivals/beaten.svg" }
    Rectangle {
        id: sign

        x: 12 * Theme.u
        y: root.height - height - 12 * Theme.u
        width: root.width - 2 * x
        height: 136 * Theme.u
        radius: 12 * Theme.u
        color: root.modelData.isChosen ? Theme.lit : Theme.paper

        Label { id: name; x: 4 * Theme.u; y: x; width: sign.width - 2 * x; height: 34 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.modelData.name; size: 23; smallest: 13; face: Theme.heading }
        Label { id: habit; x: name.x; y: name.y + name.height; width: name.width; height: 26 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.modelData.habit; size: 16; smallest: 13; growth: 1 }
        Row {
            id: marks

            x: (sign.width - width) / 2
            y: habit.y + habit.height + 4 * Theme.u
            spacing: 4 * Theme.u

            Repeater {
                model: 3

                Picture { required property int index; width: 36 * Theme.u; source: `../../resources/art/rivals/starfish${index < root.modelData.mark ? "" : "-empty"}.svg` }
            }
        }
        Label { x: name.x; y: marks.y + marks.height; width: name.width; height: 26 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.modelData.level; size: 15; smallest: 13; face: Theme.bold }
    }
}
