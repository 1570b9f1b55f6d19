import QtQuick
import Kleppesto
import ".."
import "../controls"

// Two large dice over a word. They tumble as `tumble` runs from 1 to 0.
Plate {
    id: root

    required property TurnPanelView turnPanel
    readonly property int throwCount: turnPanel.throwCount
    readonly property bool tumbling: roll.running
    property real tumble: 0
    // As a share of the height.
    property real diceTop: 0.2
    property alias text: label.text

    function face(die: int): int {
        const turns = Math.floor(tumble * 9);
        return ((turnPanel.dice[die] ?? 1) - 1 + turns * (die ? 5 : 1) + (turns % 2) * 2 * die) % 6 + 1;
    }

    radius: 13 * Theme.u
    color: Theme.deep
    onThrowCountChanged: if (turnPanel.rolling) roll.restart()
    Component.onCompleted: if (turnPanel.rolling) roll.restart()

    NumberAnimation { id: roll; target: root; property: "tumble"; from: 1; to: 0; duration: 520 * Theme.pace }
    Die {
        x: 0.14 * root.width + 14 * Theme.u * Math.sin(root.tumble * 9)
        y: root.diceTop * root.height - 44 * Theme.u * root.tumble * Math.abs(Math.sin(root.tumble * 8))
        width: 66 * Theme.u
        rotation: -14 - 500 * root.tumble * root.tumble
        value: root.face(0)
    }

    Die {
        x: 0.53 * root.width - 14 * Theme.u * Math.sin(root.tumble * 7)
        y: (root.diceTop + 0.11) * root.height - 60 * Theme.u * root.tumble * Math.abs(Math.sin(root.tumble * 10))
        width: 66 * Theme.u
        rotation: 12 + 430 * root.tumble * root.tumble
        value: root.face(1)
    }

    Label {
        id: label
        x: 8 * Theme.u
        y: 0.64 * root.height
        width: root.width - 2 * x
        height: 56 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        size: 38
        smallest: 15
        wrapMode: Text.WordWrap
        face: Theme.heading
        color: "white"
    }
}
