import QtQuick
import ".."

Tappable {
    id: root

    property string text
    property string detail
    property bool checked
    // An amount, which stands in place of the switch.
    property string value
    property real size: 17
    property real detailGrowth: Theme.textScale

    implicitHeight: Math.max(Theme.target(56), words.height + 14 * Theme.u)
    Accessible.role: value ? Accessible.Button : Accessible.CheckBox
    Accessible.name: `${text} ${value}`.trim()
    Accessible.checked: checked
    // Or Qt would move the switch itself, and leave the setting as it is.
    Accessible.onToggleAction: attemptByReader()

    Rectangle {
        anchors.fill: parent
        radius: 13 * Theme.u
        color: Theme.cream
    }

    Column {
        id: words
        x: 14 * Theme.u
        width: (root.value ? field.x : track.x) - x - 8 * Theme.u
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
            growth: root.detailGrowth
            color: Theme.mute
            wrapMode: Text.Wrap
        }
    }

    Rectangle {
        id: field

        x: parent.width - width - 12 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        width: 120 * Theme.u
        height: 44 * Theme.u
        visible: root.value !== ""
        radius: 10 * Theme.u
        border.color: Qt.darker(Theme.line, 1.45)
        border.width: Theme.u

        Label { anchors.fill: parent; horizontalAlignment: Text.AlignHCenter; text: root.value; size: 18; smallest: 13; face: Theme.black }
    }
    Rectangle {
        id: track

        visible: !field.visible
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

            Pictogram {
                anchors.centerIn: parent
                name: root.checked ? "check" : ""
                size: 16
                color: Theme.good
            }
        }
    }
}
