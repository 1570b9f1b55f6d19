import QtQuick
import Kleppesto
import ".."
import "../controls"

// The amount that just came or went, rising from a player's cash.
Rectangle {
    id: root

    required property PlayerView player

    objectName: "cash_change"
    y: -0.7 * height
    width: label.width + 18 * Theme.u
    height: 28 * Theme.u
    radius: height / 2
    border.color: "white"
    border.width: 2 * Theme.u
    visible: timer.running
    onPlayerChanged: timer.stop()

    Label {
        id: label
        anchors.centerIn: parent
        size: 16
        face: Theme.black
        color: "white"
    }

    Connections {
        target: root.player

        function onCashMoved(amount: string, gain: bool): void {
            label.text = amount;
            root.color = gain ? Theme.good : Theme.bad;
            timer.restart();
            pop.restart();
        }
    }

    Timer { id: timer; interval: 1800 }

    NumberAnimation {
        id: pop
        target: root
        property: "scale"
        from: 0.4
        to: 1
        duration: 260 * Theme.pace
        easing.type: Easing.OutBack
    }
}
