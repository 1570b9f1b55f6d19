pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The highest bid with its bidder's token, and the tokens of those whom the auction waits for.
Rectangle {
    id: root

    required property AuctionView auction
    required property bool saysNoBids

    objectName: "standing_bid"
    radius: height / 2
    color: Theme.cream

    Picture { id: leader; x: Theme.u; y: x; width: root.height - 2 * x; source: root.auction.leaderToken }
    Label { x: root.auction.amount ? leader.width + 5 * Theme.u : 8 * Theme.u; width: awaited.x - x - 16 * Theme.u; height: root.height; text: root.auction.amount || (root.saysNoBids ? root.auction.leader : ""); size: 15; smallest: 6; growth: 1; face: Theme.black }
    Row {
        id: awaited

        objectName: "awaited"
        x: root.width - width - 2 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        visible: tokens.count > 0
        spacing: root.width < 200 * Theme.u ? -10 * Theme.u : 0

        Repeater {
            id: tokens

            model: root.auction.awaited

            Picture { required property string modelData; width: root.height - 2 * Theme.u; source: modelData }
        }
    }
    Pictogram { x: awaited.x - width - 2 * Theme.u; anchors.verticalCenter: parent.verticalCenter; visible: awaited.visible; name: "hourglass"; size: 14; color: Theme.mute }
}
