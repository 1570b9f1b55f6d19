import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// What is on sale, and the highest bid.
Panel {
    id: root

    required property TableView table
    readonly property AuctionView auction: table.auction
    readonly property bool tall: height > width
    readonly property real inset: 8 * Theme.u

    signal menuWanted

    objectName: "lot"

    DeedCard {
        id: card

        x: root.inset
        y: root.inset
        width: root.tall ? root.width - 2 * x : 226 * Theme.u
        height: root.tall ? 284 * Theme.u : root.height - 2 * y
        deed: root.table.hand.deed
    }
    Item {
        id: words

        x: root.tall ? 12 * Theme.u : card.x + card.width + 14 * Theme.u
        y: root.tall ? card.y + card.height + 2 * Theme.u : root.inset
        width: root.width - x - root.inset
        height: root.height - y - root.inset

        Label { id: title; width: menu.x; height: menu.height - 8 * Theme.u; text: root.auction.title; size: 28; smallest: 18; face: Theme.heading }
        IconButton {
            id: menu

            objectName: "menu"
            x: words.width - width + 4 * Theme.u
            y: -4 * Theme.u
            icon: "menu"
            Accessible.name: qsTr("Menu")
            onActivated: root.menuWanted()
        }
        Label {
            y: title.height
            width: words.width
            height: bid.y - y
            verticalAlignment: Text.AlignTop
            text: root.table.saveFault ? `${qsTr("Not saved!")} ${root.table.saveFault}` : root.auction.note
            size: 16
            smallest: 13
            color: root.table.saveFault ? Theme.bad : Theme.mute
            wrapMode: Text.Wrap
        }
        Rectangle {
            id: bid

            readonly property real indent: (root.auction.amount && !root.tall ? 70 : 6) * Theme.u

            y: words.height - height
            width: words.width
            height: (root.tall ? 124 : 84) * Theme.u
            radius: 12 * Theme.u
            color: root.auction.amount ? Theme.lit : Theme.cream

            Picture {
                x: root.tall ? (bid.width - width) / 2 : 10 * Theme.u
                y: (root.tall ? 6 : 15) * Theme.u
                width: (root.tall ? 44 : 54) * Theme.u
                source: root.auction.leaderToken
            }
            Column {
                x: bid.indent
                y: root.tall && root.auction.amount ? 50 * Theme.u : (bid.height - height) / 2
                width: bid.width - x - 6 * Theme.u

                Label {
                    objectName: "highest_bid"
                    width: parent.width
                    height: 42 * Theme.u
                    visible: text !== ""
                    horizontalAlignment: Text.AlignHCenter
                    text: root.auction.amount
                    size: 32
                    smallest: 16
                    face: Theme.black
                }
                Label { width: parent.width; height: 24 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.auction.leader; size: 17; smallest: 13; face: Theme.bold }
            }
        }
    }
}
