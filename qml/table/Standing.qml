import QtQuick
import Kleppesto
import ".."
import "../controls"

// One player's place and worth.
Tappable {
    id: root

    required property StandingRow modelData
    property bool chosen

    height: Theme.target(58)
    Accessible.name: [modelData.place, modelData.name, modelData.worth].join(" ")

    Rectangle {
        anchors.fill: parent
        radius: 13 * Theme.u
        color: root.modelData.place === 1 ? Theme.lit : Theme.cream
        border.color: Theme.ink
        border.width: root.chosen ? 2 * Theme.u : 0
    }
    Label { x: 16 * Theme.u; height: root.height; text: root.modelData.place; size: 22; face: Theme.heading }
    Picture { x: 42 * Theme.u; y: 8 * Theme.u; width: 42 * Theme.u; source: root.modelData.token }
    Label { x: 94 * Theme.u; width: worth.x - x - 6 * Theme.u; height: root.height; text: root.modelData.name; size: 20; smallest: 13; face: Theme.bold }
    Label { id: worth; x: root.width - width - 14 * Theme.u; height: root.height; text: root.modelData.worth; size: 21; face: Theme.black }
}
