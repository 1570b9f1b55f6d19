import QtQuick
import ".."

Tappable {
    id: root

    property string text
    property string detail
    property bool checked
    property real size: 17

    implicitHeight: Math.max(56 * Theme.u, words.height + 14 * Theme.u)
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checked: checked

    Rectangle {
        anchors.fill: parent
        radius: 13 * Theme.u
        color: Theme.cream
    }

    Column {
        id: words
        x: 14 * Theme.u
        width: track.x - 2 * x
        anchors.verticalCenter: parent.verticalCenter

        Label {
            width: parent.width
            text: root.text
            size: root.size
            face: Theme.bold
            wrapMode: Text.Wrap
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: root.detail
            size: 14
            color: Theme.mute
            wrapMode: Text.Wrap
        }
    }

    Rectangle {
        id: track
        x: parent.width - width - 12 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        width: 56 * Theme.u
        height: 32 * Theme.u
        radius: height / 2
        color: root.checked ? Theme.good : Theme.disabled

        Rectangle {
            x: (root.checked ? 27 : 3) * Theme.u
            y: 3 * Theme.u
            width: 26 * Theme.u
            height: width
            radius: width / 2

            Behavior on x { NumberAnimation { duration: 120 * Theme.pace } }

            Icon {
                anchors.centerIn: parent
                name: root.checked ? "check" : ""
                size: 16
                color: Theme.good
            }
        }
    }
}
