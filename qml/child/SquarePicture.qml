pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// The square that a child stands on. A deed has its group under it, as a set that is being collected.
Item {
    id: root

    required property ChildPicture picture
    property string caption
    readonly property SquareLook look: picture.look

    objectName: "square_picture"

    Rectangle { anchors.fill: parent; anchors.topMargin: root.look.isDeed ? 30 * Theme.u : 0; radius: 12 * Theme.u; color: root.look.isDeed ? "white" : Theme.deep; border.color: Theme.line; border.width: root.look.isDeed ? Theme.u : 0 }
    Roof { id: roof; width: root.width; height: 80 * Theme.u; visible: root.look.isDeed; color: root.look.colour; rise: 26 * Theme.u; trim: 0 }
    Picture { x: (root.width - width) / 2; y: 12 * Theme.u; width: 22 * Theme.u; visible: root.look.kind === Kind.Street; source: visible ? root.look.art : "" }
    Label { x: 4 * Theme.u; y: root.look.isDeed ? 34 * Theme.u : root.height - height - 24 * Theme.u; width: root.width - 2 * x; height: (root.look.isDeed ? 44 : 64) * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.look.name; size: 24; smallest: 9; growth: 1; face: Theme.heading; lineHeight: 0.85; wrapMode: Text.WordWrap; color: root.look.isDeed ? Theme.ink : "white" }
    Picture { id: lot; y: roof.height; width: root.width; height: width * 122 / 194; visible: root.picture.isForSale && root.look.kind === Kind.Street; source: "../../resources/art/child/lot.svg" }
    Picture { x: (root.width - width) / 2; y: lot.y + 0.26 * lot.height; width: 38 * Theme.u; visible: lot.visible; source: "../../resources/art/coin.svg" }
    Picture { x: 14 * Theme.u; y: (root.look.isDeed ? 90 : 40) * Theme.u; width: root.width - 2 * x; height: (root.look.isDeed ? 104 : 170) * Theme.u; visible: root.look.kind !== Kind.Street; source: visible ? root.look.art : "" }
    Pieces {
        x: 6 * Theme.u
        y: lot.visible || root.look.kind !== Kind.Street ? lot.y + lot.height + 12 * Theme.u : lot.y + 30 * Theme.u
        width: root.width - 2 * x
        height: root.height - y - 32 * Theme.u
        model: root.picture.deeds
    }
    Label { x: 4 * Theme.u; y: root.height - height - 4 * Theme.u; width: root.width - 2 * x; height: 26 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.caption; size: 16; smallest: 13; face: Theme.bold }
}
