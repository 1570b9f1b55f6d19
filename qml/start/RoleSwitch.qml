pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../controls"

// Adult, child or computer. Where the words have no room, it shows the three figures.
Rectangle {
    id: root

    property int current
    readonly property bool hasWords: width >= 230 * Theme.u
    readonly property list<string> labels: [qsTr("Adult"), qsTr("Child"), qsTr("Computer")]

    signal chosen(role: int)

    height: Theme.target(56)
    radius: 13 * Theme.u
    color: Theme.sand

    Row {
        Repeater {
            model: ["adult", "child", "computer"]

            Tappable {
                id: choice

                required property string modelData
                required property int index
                readonly property bool selected: index === root.current

                objectName: `${root.objectName}-${modelData}`
                width: root.width * (root.hasWords ? [0.3, 0.28, 0.42][index] : 1 / 3)
                height: root.height
                Accessible.role: Accessible.RadioButton
                Accessible.name: root.labels[index]
                Accessible.checked: selected
                Accessible.onToggleAction: attemptByReader()
                onActivated: root.chosen(index)

                Rectangle { anchors.fill: parent; anchors.margins: 3 * Theme.u; visible: choice.selected; radius: 11 * Theme.u; color: root.hasWords ? Theme.ink : "white"; border.color: Theme.ink; border.width: 2 * Theme.u }
                Label { x: 6 * Theme.u; width: choice.width - 2 * x; height: choice.height; visible: root.hasWords; horizontalAlignment: Text.AlignHCenter; text: root.labels[choice.index]; size: 17; smallest: 13; face: Theme.bold; color: choice.selected ? "white" : Theme.mute }
                Picture { anchors.centerIn: parent; width: 44 * Theme.u; visible: !root.hasWords; source: visible ? `../../resources/art/start/who-${choice.modelData}.svg` : "" }
            }
        }
    }
}
