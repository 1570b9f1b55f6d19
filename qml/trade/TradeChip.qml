import QtQuick
import Kleppesto
import ".."
import "../controls"

// A property or cards on one short line. A mortgage is grey, with a padlock and its interest.
Rectangle {
    id: root

    required property GoodsRow modelData
    // The font size in pixels, which all else follows.
    required property real em

    radius: 0.35 * em
    color: modelData.mortgaged ? Theme.hatch : "white"
    border.color: modelData.completes ? Theme.good : Theme.line
    border.width: Theme.u
    Accessible.role: Accessible.StaticText
    Accessible.name: `${modelData.look.name}, ${modelData.detail}`

    component Words: Label {
        height: parent.height
        growth: 1
        Accessible.ignored: true
    }

    Rectangle {
        width: 1.35 * root.em
        height: root.height
        topLeftRadius: root.radius
        bottomLeftRadius: root.radius
        color: root.modelData.look.colour

        Picture { anchors.centerIn: parent; width: (root.modelData.look.kind === Kind.Street ? 0.8 : 1.2) * root.em; source: root.modelData.look.art }
    }
    Words { x: 1.6 * root.em; width: (lock.visible ? lock.x : root.width) - x; text: root.modelData.look.name; size: root.em / Theme.u; smallest: 0.4 * size; face: Theme.bold }
    Pictogram {
        id: lock

        x: interest.x - width - 0.1 * root.em
        anchors.verticalCenter: parent.verticalCenter
        name: root.modelData.mortgaged ? "lock" : ""
        size: 0.9 * root.em / Theme.u
    }
    Words { id: interest; x: root.width - width - 0.25 * root.em; text: root.modelData.interest; size: root.em / Theme.u }
}
