import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// One property, with its buildings standing on it.
Tappable {
    id: root

    required property EstateDeedRow modelData
    required property real cardHeight
    readonly property color tone: modelData.trend > 0 ? Theme.good : modelData.trend < 0 ? Theme.bad : Theme.ink

    component Line: Label {
        width: parent.width
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        size: 13
        smallest: 8
        growth: 1
    }

    objectName: `deed-${modelData.square}`
    Accessible.name: [modelData.look.name, modelData.caption, modelData.figure, modelData.footnote].join(" ").trim()

    Buildings {
        anchors.horizontalCenter: parent.horizontalCenter
        y: card.y - height + 2 * Theme.u
        count: root.modelData.buildings
        houseSize: Math.min(card.y, 52 * Theme.u, root.width / Math.max(1, count))
        hotelSize: Math.min(card.y - 2 * Theme.u, 84 * Theme.u)
    }
    Picture {
        anchors.horizontalCenter: parent.horizontalCenter
        y: card.y - height
        width: Math.min(card.y - 4 * Theme.u, 64 * Theme.u)
        source: root.modelData.look.kind === Kind.Street ? "" : root.modelData.look.art
    }
    Rectangle {
        id: card

        y: root.height - height
        width: root.width
        height: root.cardHeight
        radius: 9 * Theme.u
        color: !root.modelData.isOwn ? Theme.cream : root.modelData.mortgaged ? Theme.hatch : root.down ? Theme.lit : "white"
        border.color: root.modelData.isOwn ? Theme.ink : Theme.line
        border.width: 1.5 * Theme.u

        Rectangle {
            id: band

            x: card.border.width
            y: x
            width: card.width - 2 * x
            height: 40 * Theme.u
            topLeftRadius: card.radius - x
            topRightRadius: topLeftRadius
            color: root.modelData.look.colour

            Line { x: 2 * Theme.u; width: band.width - 2 * x; height: band.height; text: root.modelData.look.name; size: 15; face: Theme.bold; lineHeight: 0.8; wrapMode: Text.WordWrap }
        }
        Column {
            x: 2 * Theme.u
            y: (band.height + card.height - height) / 2
            width: card.width - 2 * x

            Picture { anchors.horizontalCenter: parent.horizontalCenter; visible: source.toString() !== ""; width: 42 * Theme.u; source: root.modelData.ownerToken }
            Line { height: 18 * Theme.u; text: root.modelData.caption; face: Theme.bold }
            Line { height: 30 * Theme.u; text: root.modelData.figure; size: 24; face: Theme.black; color: root.tone }
            Line { height: 18 * Theme.u; text: root.modelData.footnote; color: Theme.mute }
        }
    }
}
