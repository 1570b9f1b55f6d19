pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Whose estate it is, with their cash and worth.
Rectangle {
    id: root

    required property EstateView estate
    required property PlayerView player

    component Figure: Column {
        id: figure

        property string caption
        property string amount

        anchors.verticalCenter: parent.verticalCenter
        width: 108 * Theme.u

        Label { height: 17 * Theme.u; text: figure.caption; size: 13; growth: 1; face: Theme.bold; color: "white" }
        Label { width: figure.width - 6 * Theme.u; height: 28 * Theme.u; text: figure.amount; size: 21; smallest: 9; face: Theme.black; color: "white" }
    }

    height: Theme.target(56)
    topLeftRadius: 18 * Theme.u
    topRightRadius: topLeftRadius
    color: player.colour

    Picture { x: 8 * Theme.u; anchors.verticalCenter: parent.verticalCenter; width: 42 * Theme.u; source: root.player.token }
    Label {
        objectName: "estate-name"
        x: 56 * Theme.u
        width: cash.x - x - 8 * Theme.u
        height: root.height
        text: root.player.name
        size: 26
        smallest: 7
        face: Theme.heading
        color: "white"
        lineHeight: 0.9
        wrapMode: Text.WordWrap
    }
    Figure { id: cash; objectName: "estate-cash"; x: worth.x - width; caption: qsTr("Cash"); amount: root.player.cash }
    Figure { id: worth; objectName: "estate-worth"; x: turner.x - width; caption: qsTr("Worth"); amount: root.estate.worth }
    HeaderButton { id: turner; objectName: "turn_estate"; x: closer.x - (visible ? width : 0) - Theme.u; visible: Theme.mayTurn; icon: "rotate-cw"; text: qsTr("Rotate"); onActivated: root.estate.turn() }
    HeaderButton { id: closer; objectName: "close"; x: root.width - width; radius: root.topRightRadius; icon: "x"; text: qsTr("Close"); onActivated: root.estate.close() }
}
