import QtQuick
import ".."
import "../controls"

Tappable {
    id: root

    property alias text: label.text
    property alias icon: symbol.name

    Accessible.name: qsTr("Add: %1").arg(text)

    Outline { anchors.fill: parent }
    Row {
        anchors.centerIn: parent
        spacing: 6 * Theme.u

        Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "plus" }
        Pictogram { id: symbol; anchors.verticalCenter: parent.verticalCenter }
        Label { id: label; size: 18; face: Theme.bold }
    }
}
