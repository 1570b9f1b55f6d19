pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One choice among a few.
Rectangle {
    id: root

    property list<string> labels
    // A small line under each label.
    property list<string> captions
    property int current
    property real size: 17

    signal chosen(index: int)

    implicitHeight: Theme.target(56)
    radius: 13 * Theme.u
    color: Theme.sand

    Row {
        Repeater {
            model: root.labels.length

            Tappable {
                id: segment

                required property int index
                readonly property bool selected: index === root.current

                objectName: `${root.objectName}-${index}`
                width: root.width / root.labels.length
                height: root.height
                Accessible.role: Accessible.RadioButton
                Accessible.name: `${label.text} ${caption.text}`.trim()
                Accessible.checked: selected
                Accessible.onToggleAction: attemptByReader()
                onActivated: root.chosen(index)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 3 * Theme.u
                    visible: segment.selected
                    radius: 11 * Theme.u
                    border.color: Theme.ink
                    border.width: 2 * Theme.u
                }

                Row {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: caption.text ? -9 * Theme.u : 0
                    spacing: 5 * Theme.u

                    Pictogram {
                        anchors.verticalCenter: parent.verticalCenter
                        // In a narrow segment, the frame alone shows that it is chosen.
                        name: segment.selected && label.width + 38 * Theme.u <= segment.width ? "check" : ""
                        size: 17
                    }

                    Label {
                        id: label
                        text: root.labels[segment.index] ?? ""
                        size: root.size
                        growth: segment.width > 110 * Theme.u ? Theme.textScale : 1
                        face: Theme.bold
                        color: segment.selected ? Theme.ink : Theme.mute
                    }
                }
                Label {
                    id: caption

                    x: 5 * Theme.u
                    y: segment.height / 2 + Theme.u
                    width: segment.width - 2 * x
                    height: 20 * Theme.u
                    horizontalAlignment: Text.AlignHCenter
                    text: root.captions[segment.index] ?? ""
                    size: 13
                    smallest: 10
                    color: label.color
                }
            }
        }
    }
}
