import QtQuick
import ".."
import "../controls"

// The dice roll and the token walks. Nothing here can be pressed.
Page {
    id: root

    readonly property int throwCount: hand.throwCount

    onThrowCountChanged: if (hand.rolling) roll.restart()
    Component.onCompleted: if (hand.rolling) roll.restart()

    DiceTray {
        id: tray
        anchors.fill: root.pane
        dice: root.hand.dice
        text: roll.running ? "" : root.hand.title
    }

    NumberAnimation { id: roll; target: tray; property: "tumble"; from: 1; to: 0; duration: 520 * Theme.pace }

    Steps { anchors.fill: root.stepsRow; step: root.hand.step }

    Label {
        anchors.fill: root.middleRow
        horizontalAlignment: Text.AlignHCenter
        text: roll.running ? "" : root.hand.detail
        size: 26
        smallest: 16
        face: Theme.heading
    }

    Label {
        anchors.fill: root.footRow
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Tap to hurry")
        size: 14
        color: Theme.mute
    }
}
