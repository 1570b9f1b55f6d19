pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// One player in the race: a bar of cash, properties and buildings, each with its sign. It can grow as it is counted.
Item {
    id: root

    required property RaceRow modelData
    // The unit that everything here is measured in.
    property real k: Theme.u
    // From 0 to 3, as the three parts are counted.
    property real counted: modelData.isCounted ? 3 : 0
    readonly property real zoom: k / Theme.u
    readonly property list<real> shares: [modelData.bar.cash, modelData.bar.deeds, modelData.bar.buildings]
    readonly property bool isBeingCounted: modelData.isBeingCounted
    readonly property real room: width - bar.x - total.width - 8 * k

    Accessible.role: Accessible.StaticText
    Accessible.name: `${modelData.name} ${total.text}`
    onIsBeingCountedChanged: if (isBeingCounted) counting.restart()
    Component.onCompleted: if (isBeingCounted) counting.restart()

    NumberAnimation { id: counting; target: root; property: "counted"; from: 0; to: 3; duration: 1900 * Theme.pace }
    Picture { id: token; y: root.height - height; width: Math.min(root.height - 6 * root.k, 64 * root.k); source: root.modelData.token }
    Souwester { x: token.x; y: token.y - 0.55 * height; width: token.width; visible: root.modelData.bar.leads && root.counted >= 3 }
    Row {
        id: bar

        x: token.width + 8 * root.k
        y: token.y + (token.height - height) / 2
        height: Math.min(0.8 * token.height, 46 * root.k)

        Repeater {
            model: 3

            Rectangle {
                id: part

                required property int index

                width: root.room * root.shares[index] * Math.max(0, Math.min(1, root.counted - index))
                height: bar.height
                color: [Theme.gold, root.modelData.colour, Theme.paper][index]
                border.color: Theme.ink
                border.width: Math.max(1, 1.5 * root.k)

                Picture { id: sign; x: 5 * root.k; y: (part.height - height) / 2; width: 0.72 * part.height; visible: part.width > width + 2 * x; source: ["../../resources/art/coin.svg", "../../resources/art/child/deed.svg", Theme.house][part.index] }
                Label { x: sign.x + sign.width + 4 * root.k; height: part.height; visible: part.width > x + implicitWidth + 4 * root.k; text: root.modelData.amounts[part.index] ?? ""; size: 23 * root.zoom; growth: 1; face: Theme.bold; color: part.index === 1 ? "white" : Theme.ink }
            }
        }
    }
    Label { id: name; x: total.x; y: token.y; width: total.width; height: 0.48 * token.height; text: root.modelData.name; size: 23 * root.zoom; smallest: 9 * root.zoom; growth: 1; face: Theme.heading; color: total.color }
    Label { id: total; x: bar.x + bar.width + 8 * root.k; y: name.y + name.height; width: 150 * root.k; height: token.height - name.height; visible: root.counted >= 3; text: root.modelData.amounts[3] ?? ""; size: 25 * root.zoom; smallest: 13 * root.zoom; growth: 1; face: Theme.black }
}
