import QtQuick
import Kleppesto
import ".."
import "../controls"

// An edition's file that has faults. They are in English, so they wait on a sheet of their own.
Tappable {
    id: root

    property UnusableRow file

    objectName: `unusable-${file?.file}`
    Accessible.name: name.text
    Accessible.description: fault.text

    Rectangle {
        anchors.fill: parent
        radius: 14 * Theme.u
        color: Theme.cream
        border.color: Theme.bad
        border.width: Theme.u
    }
    Icon { id: sign; x: 16 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: "triangle-alert"; size: 26; color: Theme.bad }
    Label {
        id: name

        x: sign.x + sign.width + 14 * Theme.u
        y: 6 * Theme.u
        width: root.width - x - 10 * Theme.u
        height: 24 * Theme.u
        text: qsTr("%1 cannot be used").arg(root.file?.file ?? "")
        size: 16
        face: Theme.bold
        color: Theme.bad
        elide: Text.ElideMiddle
    }
    Label {
        id: fault

        x: name.x
        y: name.y + name.height
        width: name.width
        height: root.height - y - 4 * Theme.u
        text: qsTr("There is a fault in the file. Tap to see the details.")
        size: 14
        color: Theme.mute
        wrapMode: Text.Wrap
        elide: Text.ElideRight
        verticalAlignment: Text.AlignTop
    }
}
