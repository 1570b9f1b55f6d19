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
    // Between two rows of paddles on a small screen.
    readonly property bool low: height < 170 * Theme.u
    readonly property real inset: (low ? 5 : 8) * Theme.u

    signal menuWanted

    objectName: "lot"

    DeedCard {
        id: card

        x: root.inset
        y: root.inset
        width: root.tall ? root.width - 2 * x : (root.low ? 0.57 : 0.423) * root.width
        height: root.tall ? 284 * Theme.u : root.height - 2 * y
        deed: root.table.turnPanel.deed
    }
    Item {
        id: words

        x: root.tall ? 12 * Theme.u : card.x + card.width + (root.low ? 8 : 14) * Theme.u
        y: root.tall ? card.y + card.height + 2 * Theme.u : root.inset
        width: root.width - x - root.inset
        height: root.height - y - root.inset

        Label {
            id: title

            objectName: "lot_title"
            width: menu.x
            height: root.low ? 28 * Theme.u : menu.height - 8 * Theme.u
            text: root.table.countdown.call || root.auction.title
            size: 28
            smallest: 10
            face: Theme.heading
            color: root.table.countdown.call ? Theme.bad : Theme.ink
        }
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
            objectName: "lot_note"
            y: title.height
            width: root.low ? menu.x : words.width
            height: bid.y - y
            verticalAlignment: Text.AlignTop
            text: root.table.saveFault ? `${qsTr("Not saved!")} ${root.table.saveFault}`
                                       : [root.table.clock.label, root.auction.note].filter(part => part).join(" · ")
            size: 16
            smallest: root.low ? 10 : 13
            lineHeight: root.low ? 0.85 : 1
            color: root.table.saveFault ? Theme.bad : Theme.mute
            wrapMode: Text.Wrap
        }
        Rectangle {
            id: bid

            readonly property real indent: (root.auction.amount && !root.tall ? (root.low ? 50 : 70) : 6) * Theme.u

            y: words.height - height
            width: words.width
            height: (root.tall ? 124 : root.low ? 58 : 84) * Theme.u
            radius: 12 * Theme.u
            color: root.auction.amount ? Theme.lit : Theme.cream

            Picture {
                x: root.tall ? (bid.width - width) / 2 : (bid.indent - width) / 2 + 2 * Theme.u
                y: root.tall ? 6 * Theme.u : (bid.height - height) / 2
                width: (root.tall ? 44 : root.low ? 40 : 54) * Theme.u
                source: root.auction.leaderToken
            }
            Column {
                x: bid.indent
                y: root.tall && root.auction.amount ? 50 * Theme.u : (bid.height - height) / 2
                width: bid.width - x - 6 * Theme.u

                Label {
                    objectName: "highest_bid"
                    width: parent.width
                    height: (root.low ? 32 : 42) * Theme.u
                    visible: text !== ""
                    horizontalAlignment: Text.AlignHCenter
                    text: root.auction.amount
                    size: 32
                    smallest: 16
                    face: Theme.black
                }
                Label { width: parent.width; height: 24 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.auction.leader; size: 17; smallest: 8; face: Theme.bold }
            }
        }
    }
}
