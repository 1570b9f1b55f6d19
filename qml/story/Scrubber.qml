pragma ComponentBehavior: Bound
import QtQuick
import ".."

Item {
    id: root

    property real position
    property list<real> marks

    signal moved(share: real)

    objectName: "scrubber"
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Replay")

    Rectangle { anchors.verticalCenter: parent.verticalCenter; width: root.width; height: 10 * Theme.u; radius: height / 2; color: Theme.line }
    Repeater {
        model: root.marks

        Rectangle {
            required property real modelData

            objectName: "mark"
            anchors.verticalCenter: parent.verticalCenter
            x: modelData * (root.width - knob.width) + (knob.width - width) / 2
            width: 16 * Theme.u
            height: width
            rotation: 45
            color: Theme.gold
            border.color: Theme.ink
            border.width: Theme.u
        }
    }
    Rectangle {
        id: knob

        anchors.verticalCenter: parent.verticalCenter
        x: root.position * (root.width - width)
        width: 36 * Theme.u
        height: width
        radius: width / 2
        color: Theme.deep
    }
    PointHandler {
        onPointChanged: if (point.pressedButtons || active) root.moved((point.position.x - knob.width / 2) / (root.width - knob.width))
    }
}
