import QtQuick
import Kleppesto
import ".."
import "../controls"

// An edition's file that has faults, or a board file that has not been brought in.
Tappable {
    id: root

    property UnusableRow file
    readonly property color tint: file?.packed ? Theme.ink : Theme.bad

    objectName: `unusable-${file?.file}`
    Accessible.name: name.text
    Accessible.description: fault.text

    Rectangle {
        anchors.fill: parent
        radius: 14 * Theme.u
        color: Theme.cream
        border.color: root.tint
        border.width: Theme.u
    }
    Pictogram { id: sign; x: 16 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: root.file?.packed ? "download" : "triangle-alert"; size: 26; color: root.tint }
    Label {
        id: name

        x: sign.x + sign.width + 14 * Theme.u
        y: 6 * Theme.u
        width: root.width - x - 10 * Theme.u
        height: 24 * Theme.u
        text: root.file?.packed ? root.file.file : qsTr("%1 cannot be used").arg(root.file?.file ?? "")
        size: 16
        face: Theme.bold
        color: root.tint
        elide: Text.ElideMiddle
    }
    Label {
        id: fault

        x: name.x
        y: name.y + name.height
        width: name.width
        height: root.height - y - 4 * Theme.u
        text: root.file?.packed ? qsTr("Tap to add this board.") : qsTr("There is a fault in the file. Tap to see the details.")
        size: 14
        color: Theme.mute
        wrapMode: Text.Wrap
        elide: Text.ElideRight
        verticalAlignment: Text.AlignTop
    }
}
