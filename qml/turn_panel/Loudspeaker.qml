import QtQuick
import Kleppesto
import ".."
import "../controls"

// Has the voice say again what to do.
Tappable {
    id: root

    required property NarratorView narrator

    objectName: "speak"
    width: Theme.target(56)
    Accessible.name: qsTr("Say it again")
    onActivated: narrator.repeat()

    Rectangle {
        anchors.centerIn: parent
        width: Math.min(root.width, root.height) - 10 * Theme.u
        height: width
        radius: width / 2
        color: root.down ? Theme.lit : Theme.paper

        Pictogram { anchors.centerIn: parent; name: "volume-2"; size: 24 }
    }
}
