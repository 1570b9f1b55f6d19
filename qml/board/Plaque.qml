import QtQuick
import Kleppesto
import ".."
import "../controls"

// A player's name, cash and saved cards, at their seat. A tap opens their estate.
Tappable {
    id: root

    required property PlayerView player
    // A rival's portrait. Its piece then takes the badge's place.
    property string face

    height: Theme.target(60)
    Accessible.name: [player.name, player.cash, player.status, player.worth.leads ? qsTr("Leads") : ""].join(" ").trim()

    Rectangle {
        anchors.horizontalCenter: plate.horizontalCenter
        y: plate.height - 4 * Theme.u
        visible: root.player.status !== ""
        width: status.width + 20 * Theme.u
        height: 28 * Theme.u
        bottomLeftRadius: 9 * Theme.u
        bottomRightRadius: 9 * Theme.u
        color: Theme.night

        Row {
            id: status
            anchors.centerIn: parent
            anchors.verticalCenterOffset: 2 * Theme.u
            spacing: 4 * Theme.u

            Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "hourglass"; size: 14; color: "white" }
            Label { text: root.player.status; size: 14; face: Theme.bold; color: "white" }
        }
    }

    Panel {
        id: plate
        anchors.fill: parent
        radius: disc.width / 2 + disc.x
        color: root.player.out ? Theme.hatch : root.player.hasPanel || root.down ? Theme.lit : Theme.paper

        Rectangle {
            id: disc
            x: 5 * Theme.u
            y: (plate.height - height) / 2
            // It gives way to a long name.
            width: Math.max(28 * Theme.u, Math.min(plate.height - 2 * x, plate.width - ruler.advanceWidth - 19 * Theme.u))
            height: width
            radius: width / 2
            color: root.player.out ? Theme.disabled : root.player.colour

            Picture { anchors.centerIn: parent; width: 0.74 * disc.width; visible: !root.face; source: root.player.mark }
            Picture { objectName: "face"; anchors.centerIn: parent; width: 1.1 * disc.width; visible: root.face !== ""; opacity: root.player.out ? 0.4 : 1; source: root.face }
        }

        Label {
            id: nameLabel

            x: disc.x + disc.width + 4 * Theme.u
            y: 3 * Theme.u
            width: plate.width - x - 9 * Theme.u
            height: 21 * Theme.u
            opacity: change.visible ? 0 : 1
            text: root.player.name
            smallest: 7
            face: Theme.bold
            color: root.player.out ? Theme.mute : root.player.hasPanel ? Theme.ink : root.player.colour
        }

        TextMetrics { id: ruler; font.family: Theme.bold.font.family; font.weight: Theme.bold.font.weight; font.pixelSize: Theme.fontSize(13); text: root.player.name }
        SavedCards {
            x: disc.x + disc.width - width
            y: plate.height - height + 2 * Theme.u
            count: root.player.cards
        }

        Label {
            x: nameLabel.x
            y: 20 * Theme.u
            width: plate.width - x - 9 * Theme.u
            height: 47 * Theme.u - y
            text: root.player.cash
            size: 21
            smallest: 9
            face: Theme.black
        }

        WorthStrip { x: nameLabel.x; y: plate.height - height - 5 * Theme.u; width: plate.width - x - 20 * Theme.u; height: 8 * Theme.u; visible: !root.player.out; bar: root.player.worth; tint: root.player.colour }
        Souwester { x: disc.x + (disc.width - width) / 2 - 3 * Theme.u; y: disc.y - 0.62 * height; width: 56 * Theme.u; visible: root.player.worth.leads }
        Picture { x: -2 * Theme.u; y: plate.height - height + 2 * Theme.u; width: 26 * Theme.u; visible: root.face !== ""; source: root.face ? root.player.token : "" }
        Badge { y: plate.height - height + 2 * Theme.u; icon: root.face ? "" : root.player.badge; color: root.player.colour }
        CashChange {
            id: change

            x: Math.min(nameLabel.x - 2 * Theme.u, plate.width - width)
            y: Theme.u
            player: root.player
        }
    }
}
