import QtQuick
import ".."
import "../controls"

// The dice roll and the token walks. Nothing here can be pressed.
Page {
    id: root

    property bool tumbling

    showsSteps: true
    showsDice: true
    diceText: hand.title

    Label {
        anchors.fill: root.middleRow
        horizontalAlignment: Text.AlignHCenter
        text: root.tumbling ? "" : root.hand.detail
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
