import QtQuick
import Kleppesto
import ".."
import "../controls"

// The amount that just came or went. It stays within its plaque, header or paddle, where nothing else can lie over it.
Rectangle {
    id: root

    required property PlayerView player
    readonly property bool isRecent: timer.running

    objectName: "cash_change"
    width: label.width + 16 * Theme.u
    height: 24 * Theme.u
    radius: height / 2
    border.color: "white"
    border.width: 2 * Theme.u
    visible: isRecent

    Label {
        id: label
        anchors.centerIn: parent
        size: 16
        growth: 1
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
