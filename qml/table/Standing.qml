pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// One player's place, worth and award.
Tappable {
    id: root

    required property StandingRow modelData
    required property real awardHeight
    readonly property bool isNarrow: width < 192 * Theme.u

    component Words: Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        smallest: 7
        growth: 1
        face: Theme.bold
    }

    Accessible.name: [modelData.place, modelData.name, modelData.worth, modelData.award, modelData.feat].join(" ")

    Picture {
        x: (root.width - width) / 2
        y: crate.y - height - 2 * Theme.u
        width: Math.min((root.modelData.place === 1 ? 150 : 104) * Theme.u, 0.9 * root.width, crate.y)
        source: root.modelData.token
    }
    Rectangle {
        id: crate

        y: award.y - height - 12 * Theme.u
        width: root.width
        height: Math.max(124, Math.min(award.y / Theme.u - 160, 300) - 46 * (root.modelData.place - 1)) * Theme.u
        radius: 4 * Theme.u
        color: "#DDA867"
        border.color: "#8A5A30"
        border.width: 3 * Theme.u

        Repeater {
            model: Math.floor(crate.height / (44 * Theme.u))

            Rectangle {
                required property int index

                y: crate.height - (index + 1) * 44 * Theme.u
                width: crate.width
                height: 3 * Theme.u
                color: crate.border.color
            }
        }
        Rectangle {
            x: 6 * Theme.u
            y: 8 * Theme.u
            width: crate.width - 2 * x
            height: 108 * Theme.u
            radius: 8 * Theme.u
            color: root.modelData.place === 1 ? Theme.lit : Theme.paper

            Column {
                x: 3 * Theme.u
                y: 2 * Theme.u
                width: parent.width - 2 * x

                Words { height: 32 * Theme.u; text: root.modelData.place; size: 26; face: Theme.display }
                Words { height: 36 * Theme.u; text: root.modelData.name; size: 27; face: Theme.heading }
                Words { height: 36 * Theme.u; text: root.modelData.worth; size: 26; face: Theme.black }
            }
        }
    }
    Rectangle {
        id: award

        objectName: "award"
        y: root.height - height
        width: root.width
        height: root.awardHeight
        radius: 14 * Theme.u
        color: Theme.paper

        Picture {
            id: ribbon

            x: root.isNarrow ? (award.width - width) / 2 : 6 * Theme.u
            y: root.isNarrow ? 4 * Theme.u : (award.height - height) / 2
            width: 72 * Theme.u
            source: root.modelData.ribbon
        }
        Column {
            x: (root.isNarrow ? 4 : 78) * Theme.u
            y: root.isNarrow ? ribbon.y + ribbon.height : 8 * Theme.u
            width: award.width - x - 4 * Theme.u

            Words { id: title; height: 34 * Theme.u; text: root.modelData.award; size: 21; face: Theme.heading }
            Words { height: award.height - parent.y - title.height - 4 * Theme.u; verticalAlignment: Text.AlignTop; text: root.modelData.feat; size: 16; lineHeight: 0.88; wrapMode: Text.WordWrap }
        }
    }
}
