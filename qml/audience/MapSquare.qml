pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// One square of the large screen's map.
Item {
    id: root

    required property SquareView view
    // Quarter turns clockwise from the bottom row.
    required property int side
    required property bool isCorner
    readonly property bool isUpright: side % 2 === 0
    readonly property bool isOwnerFirst: side === 1 || side === 2

    Accessible.role: Accessible.StaticText
    Accessible.name: view.spoken

    Picture { anchors.fill: parent; fillMode: Image.PreserveAspectCrop; source: root.isCorner ? root.view.look.art : "" }
    Rectangle {
        id: owner

        x: root.isUpright || root.isOwnerFirst ? 0 : root.width - width
        y: !root.isUpright || root.isOwnerFirst ? 0 : root.height - height
        width: root.isUpright ? root.width : Math.round(0.5 * root.width)
        height: root.isUpright ? Math.round(0.6 * root.height) : root.height
        visible: root.view.look.isDeed
        color: root.view.owned ? root.view.ownerColour : Theme.sand
        opacity: root.view.mortgaged ? 0.35 : 1

        Picture { anchors.centerIn: parent; width: 0.92 * Math.min(owner.width, owner.height); source: root.view.ownerMark }
    }
    Rectangle {
        id: group

        x: !root.isUpright && root.isOwnerFirst ? owner.width : 0
        y: root.isUpright && root.isOwnerFirst ? owner.height : 0
        width: root.isUpright ? root.width : root.width - owner.width
        height: root.isUpright ? root.height - owner.height : root.height
        visible: owner.visible
        color: root.view.look.colour

        // A block for each house, or one long block for a hotel.
        Row {
            anchors.centerIn: parent
            spacing: Math.ceil(Theme.w)

            Repeater {
                model: root.view.buildings === 5 ? 1 : root.view.buildings

                Rectangle { width: root.view.buildings === 5 ? 0.85 * group.width : Math.floor(group.width / 4 - 1.5 * Theme.w); height: 12 * Theme.w; color: Theme.ink }
            }
        }
    }
}
