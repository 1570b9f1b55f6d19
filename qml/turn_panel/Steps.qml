pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// Which of the three steps it is.
Rectangle {
    id: root

    property int step
    // Leaves out the other two.
    property bool alone: false

    objectName: "steps"
    radius: height / 2
    color: Theme.sand

    Row {
        Repeater {
            model: [qsTr("Throw", "step"), qsTr("Action", "step"), qsTr("End", "step")]

            Rectangle {
                id: pill

                required property string modelData
                required property int index
                readonly property bool current: index + 1 === root.step
                readonly property bool done: index + 1 < root.step

                visible: current || !root.alone
                width: root.width * (root.alone ? 1 : [0.29, 0.38, 0.33][index])
                height: root.height
                radius: root.radius
                color: current ? Theme.ink : "transparent"

                Row {
                    anchors.centerIn: parent
                    spacing: 5 * Theme.u

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: (root.alone ? 17 : 20) * Theme.u
                        height: width
                        radius: width / 2
                        color: pill.current ? "white" : pill.done ? Theme.mute : "transparent"
                        border.color: Theme.mute
                        border.width: pill.current ? 0 : 1.5 * Theme.u

                        Label {
                            anchors.centerIn: parent
                            text: pill.index + 1
                            size: 13
                            face: Theme.black
                            color: pill.current ? Theme.ink : pill.done ? "white" : Theme.mute
                        }
                    }

                    Label {
                        text: pill.modelData
                        growth: root.alone ? 1 : Math.min(Theme.textScale, 1.1)
                        face: Theme.bold
                        color: pill.current ? "white" : Theme.mute
                    }
                }
            }
        }
    }
}
