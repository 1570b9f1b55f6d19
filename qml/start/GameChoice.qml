import QtQuick
import Kleppesto
import ".."
import "../controls"

// The edition and the length of a new game.
Panel {
    id: root

    required property GameChoiceView choice
    property real tallest
    property list<string> durations
    readonly property real inset: 14 * Theme.u

    signal optionsWanted
    signal faultsWanted(file: UnusableRow)

    height: line.y + line.height + 8 * Theme.u
    radius: 24 * Theme.u

    EditionList {
        id: editions

        x: root.inset
        y: root.inset
        width: root.width - 2 * x
        tallest: root.tallest - y - line.height - length.height - 22 * Theme.u
        choice: root.choice
        onChosen: key => root.choice.chooseEdition(key)
        onFaultsWanted: file => root.faultsWanted(file)
    }
    Segments {
        id: length

        objectName: "length"
        x: root.inset
        y: editions.y + editions.height + 8 * Theme.u
        width: more.x - x - 8 * Theme.u
        labels: [qsTr("Standard"), qsTr("Quick"), qsTr("Timed"), qsTr("Family")]
        captions: root.durations
        current: root.choice.length
        onChosen: index => root.choice.chooseLength(index)
    }
    Button {
        id: more

        objectName: "options"
        x: root.width - width - root.inset
        y: length.y
        width: 104 * Theme.u
        text: qsTr("More options")
        caption: root.choice.hasHouseRules ? qsTr("changed") : ""
        icon: caption ? "" : "sliders-horizontal"
        stacked: true
        size: 14
        onActivated: root.optionsWanted()
    }
    Label {
        id: line

        x: root.inset + 6 * Theme.u
        y: length.y + length.height + 6 * Theme.u
        width: (minutes.visible ? minutes.x : root.width) - x - root.inset
        height: Theme.target(56)
        text: root.choice.lengthLine
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Stepper {
        id: minutes

        objectName: "minutes"
        x: root.width - width - root.inset
        y: line.y
        width: 2 * height + 96 * Theme.u
        visible: text !== ""
        name: qsTr("Time")
        text: root.choice.minutes
        onStepped: direction => root.choice.stepMinutes(direction)
    }
}
