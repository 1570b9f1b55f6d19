import QtQuick
import Kleppesto
import ".."
import "../controls"

// Whom the trade favours: the bar grows from the middle towards that player's token.
Rectangle {
    id: root

    required property TradeView trade
    readonly property Meter meter: trade.meter

    objectName: "meter"
    height: 30 * Theme.u
    radius: height / 2
    color: meter.warns ? Theme.bad : Theme.sand

    Picture { id: sender; x: root.meter.namesSender ? root.width - 2 * width - track.width - 10 * Theme.u : y; y: 2 * Theme.u; width: root.height - 2 * y; source: root.trade.give.token }
    Rectangle {
        id: track

        x: sender.x + sender.width + 4 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        width: 140 * Theme.u
        height: 12 * Theme.u
        radius: height / 2

        Rectangle {
            x: (1 + Math.min(0, root.meter.leaning)) * track.width / 2
            width: Math.abs(root.meter.leaning) * track.width / 2
            height: track.height
            radius: 3 * Theme.u
            color: Theme.good
        }
        Rectangle { anchors.centerIn: parent; width: 3 * Theme.u; height: 20 * Theme.u; radius: width / 2; color: Theme.ink }
    }
    Picture { id: receiver; x: track.x + track.width + 4 * Theme.u; y: sender.y; width: sender.width; source: root.trade.take.token }
    Label {
        objectName: "meter-words"
        x: (root.meter.namesSender ? 0 : receiver.x + receiver.width) + 8 * Theme.u
        width: (root.meter.namesSender ? sender.x : root.width) - x - 8 * Theme.u
        horizontalAlignment: root.meter.namesSender ? Text.AlignRight : Text.AlignLeft
        height: root.height
        text: root.meter.words
        size: 16
        smallest: 11
        face: Theme.bold
        color: root.meter.warns ? "white" : Theme.ink
    }
}
