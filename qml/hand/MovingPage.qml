import QtQuick
import ".."
import "../controls"

// The dice roll and the token walks. Nothing here can be pressed.
Page {
    id: root

    DiceTray {
        id: tray
        anchors.fill: root.pane
        hand: root.hand
        text: tray.tumbling ? "" : root.hand.title
    }


    Steps { anchors.fill: root.stepsRow; step: root.hand.step }

    Label {
        anchors.fill: root.middleRow
        horizontalAlignment: Text.AlignHCenter
        text: tray.tumbling ? "" : root.hand.detail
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
