pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../controls"

// How many houses and hotels the bank has left.
Panel {
    id: root

    property list<int> stock

    objectName: "stock"
    width: 124 * Theme.u
    height: 52 * Theme.u
    visible: stock.length > 0
    radius: 16 * Theme.u

    Label { anchors.horizontalCenter: parent.horizontalCenter; y: 3 * Theme.u; text: qsTr("In the bank"); size: 13; face: Theme.bold; color: Theme.mute }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 22 * Theme.u
        spacing: 10 * Theme.u

        Repeater {
            model: root.stock.length

            Row {
                id: kind

                required property int index

                spacing: 3 * Theme.u

                Picture { width: 23 * Theme.u; source: kind.index ? Theme.hotel : Theme.house }
                Label { text: root.stock[kind.index] ?? ""; size: 18; face: Theme.black }
            }
        }
    }
}
