pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// A group as a row of small houses. One that is missing is pale, with its owner's token.
Tappable {
    id: root

    required property EstateGroupRow modelData
    property bool isOpen

    objectName: `group-${modelData.first}`
    height: Theme.target(54)
    Accessible.name: modelData.spoken

    Rectangle {
        anchors.fill: parent
        radius: 11 * Theme.u
        color: root.modelData.isPlanned ? Theme.lit : root.isOpen ? "white" : Theme.cream
        border.color: Theme.ink
        border.width: root.isOpen ? 2.5 * Theme.u : 0
    }
    Row {
        id: row

        readonly property real pitch: Math.min(42 * Theme.u, (root.width - 8 * Theme.u) / Math.max(1, root.modelData.deeds.count))

        anchors.centerIn: parent
        spacing: 0.06 * pitch

        Repeater {
            model: root.modelData.deeds

            Item {
                id: deed

                required property EstateDeedRow modelData
                readonly property bool isStreet: modelData.look.kind === Kind.Street

                width: row.pitch - row.spacing
                height: 42 * Theme.u

                Roof {
                    anchors.fill: parent
                    opacity: deed.modelData.isOwn ? 1 : 0.3
                    color: deed.modelData.look.colour
                    rise: deed.isStreet ? 0.28 * width : 0
                    trim: 0
                }
                Picture {
                    x: (deed.width - width) / 2
                    y: 0.57 * deed.height - height / 2
                    width: (deed.isStreet && deed.modelData.isOwn && !deed.modelData.buildings ? 0.5 : 0.86) * deed.width
                    visible: !deed.modelData.mortgaged || !deed.modelData.isOwn
                    source: !deed.modelData.isOwn ? deed.modelData.ownerToken
                          : deed.modelData.buildings === 5 ? Theme.hotel : deed.modelData.buildings ? Theme.house : deed.modelData.look.art
                }
                Rectangle {
                    y: 0.36 * deed.height
                    width: deed.width
                    height: deed.height - y
                    visible: deed.modelData.mortgaged && deed.modelData.isOwn
                    color: Theme.hatch

                    Pictogram { anchors.centerIn: parent; name: "lock"; size: Math.min(18, 0.7 * deed.width / Theme.u) }
                }
            }
        }
    }
    Badge { x: root.width - width; y: 0; width: 20 * Theme.u; icon: root.modelData.isWhole ? "check" : ""; color: Theme.good }
}
