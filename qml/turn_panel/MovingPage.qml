import QtQuick
import ".."
import "../controls"

// The dice roll and the token walks. Nothing here can be pressed.
Page {
    id: root

    property bool tumbling

    showsSteps: true
    showsDice: true
    diceText: turnPanel.title

    Label {
        anchors.fill: root.middleRow
        horizontalAlignment: Text.AlignHCenter
        text: root.tumbling ? "" : root.turnPanel.detail
        size: 26
        smallest: 16
        face: Theme.heading
    }

    Label {
        objectName: "hurrying_words"
        // On the dice, where the finger is already, and where no decision ever comes up.
        y: root.height - height - 10 * Theme.u
        width: root.pane.width
        height: 26 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Tap to speed up")
        size: 14
        smallest: 13
        color: "white"
    }
}
