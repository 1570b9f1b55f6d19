pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Everyone's worth and cash, the richest first.
Item {
    id: root

    required property AudienceView audience
    property real size: 26
    readonly property real pitch: Math.min(2 * size * Theme.u, height / (audience.standings.count + 1))
    readonly property real column: Math.max(4, ...audience.standings.all.map(row => 0.56 * row.worth.length)) * size * Theme.u

    component Cell: Label {
        width: root.column
        height: root.pitch
        horizontalAlignment: Text.AlignRight
        size: root.size
        growth: 1
        face: Theme.bold
    }

    objectName: "standings"

    Cell { x: root.width - 2 * width - 4 * Theme.u; text: qsTr("Worth"); color: Theme.mute }
    Cell { x: root.width - width - 4 * Theme.u; text: qsTr("Cash"); color: Theme.mute }
    Repeater {
        model: root.audience.standings

        Rectangle {
            id: row

            required property WorthAndCashRow modelData
            required property int index

            y: (index + 1) * root.pitch
            width: root.width
            height: root.pitch
            radius: 10 * Theme.u
            color: modelData.isMarked ? Theme.lit : "transparent"

            Picture { id: token; x: 3 * Theme.u; anchors.verticalCenter: parent.verticalCenter; width: Math.min(0.9 * row.height, 1.4 * root.size * Theme.u); source: row.modelData.token }
            Cell { x: token.width + 8 * Theme.u; width: worth.x - x; visible: width > 60 * Theme.u; horizontalAlignment: Text.AlignLeft; text: row.modelData.name; face: Theme.heading }
            Cell { id: worth; x: row.width - 2 * width - 4 * Theme.u; text: row.modelData.worth; face: Theme.black }
            Cell { x: row.width - width - 4 * Theme.u; text: row.modelData.cash }
        }
    }
}
