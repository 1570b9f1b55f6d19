pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Page {
    id: root

    showsDeed: true
    showsSteps: true
    toolsPlace: footRow

    component Party: Item {
        id: party

        required property PartyRow person
        property bool isPayee: false

        x: isPayee ? parent.width - width - 8 * Theme.u : 8 * Theme.u
        width: parent.width / 2 - 10 * Theme.u
        height: parent.height

        Picture {
            id: token

            x: party.isPayee ? party.width - width : 0
            y: 5 * Theme.u
            width: 33 * Theme.u
            source: party.person.token
        }
        Pictogram { anchors.centerIn: token; name: String(party.person.token) ? "" : "landmark"; size: 28 }
        Label {
            y: 37 * Theme.u
            width: party.width
            height: 21 * Theme.u
            horizontalAlignment: party.isPayee ? Text.AlignRight : Text.AlignLeft
            text: party.person.name
            size: 14
            smallest: 13
            face: Theme.bold
        }
    }

    Message { anchors.fill: root.upperRow; dice: root.turnPanel.thrown; title: root.turnPanel.title; detail: root.turnPanel.detail }

    Rectangle {
        anchors.fill: root.middleRow
        visible: !root.turnPanel.secondary.offered
        radius: 13 * Theme.u
        color: Theme.cream

        Party { person: root.turnPanel.payment.payer }
        Party { isPayee: true; person: root.turnPanel.payment.payee }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 21 * Theme.u - height / 2
            spacing: 6 * Theme.u

            Label { text: root.turnPanel.note; size: 21; face: Theme.black }
            Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "arrow-right"; color: Theme.mute }
        }
    }
    ActionButton { anchors.fill: root.middleRow; action: root.turnPanel.secondary; size: 19 }
    ActionButton { anchors.fill: root.lowerRow; action: root.turnPanel.primary; size: 19 }
}
