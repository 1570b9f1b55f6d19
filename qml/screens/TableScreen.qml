pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"
import "../hand"

Item {
    id: root

    required property TableView table
    required property EditionView edition
    // The side of a trade whose amount is being typed.
    property TradeSideView typing: null
    property bool resultPutAway: false
    readonly property bool showsResult: table.result.present && !resultPutAway

    signal opened(page: string)
    signal newGameWanted

    Item {
        anchors.fill: parent
        enabled: !root.typing && !root.showsResult

        Scenery {
            anchors.fill: centre
            anchors.margins: 3 * Theme.u
            source: board.tall ? root.edition.centreTall : root.edition.centre
            radius: 14 * Theme.u
        }

        Board {
            id: board
            anchors.fill: parent
            table: root.table
        }

        Item {
            id: centre
            x: board.centre.x
            y: board.centre.y
            width: board.centre.width
            height: board.centre.height
            enabled: !root.table.inspected.present

            Plaques {
                anchors.fill: parent
                table: root.table
                heldBack: hand.heldBack
                obstacles: [Qt.rect(corner.x, corner.y, corner.width, corner.height), ...(hand.visible ? [hand.footprint] : [])]
            }

            Hand {
                id: hand
                table: root.table
                onAmountWanted: side => root.typing = side
            }

            TableCorner {
                id: corner
                table: root.table
                avoid: hand.footprint
                onOpened: page => root.opened(page)
                onResultWanted: root.resultPutAway = false
            }
        }

        Loader {
            anchors.fill: centre
            anchors.margins: 3 * Theme.u
            active: root.table.inspected.present
            sourceComponent: DeedSheet {
                deed: root.table.inspected
                side: hand.visible ? hand.side : 0
                onClosed: root.table.closeDeed()
            }
        }

        // While things move, a tap anywhere only hurries them.
        Tappable {
            objectName: "hurry"
            anchors.fill: parent
            visible: root.table.moving
            activeFocusOnTab: false
            guarded: true
            onActivated: root.table.hurry()
        }
    }

    Loader {
        anchors.fill: parent
        active: root.typing !== null
        sourceComponent: NumberPad {
            title: root.typing?.heading ?? ""
            side: hand.side
            onClosed: root.typing = null
            onEntered: digits => {
                complaint = root.typing.typeCash(digits);
                if (!complaint)
                    root.typing = null;
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: root.showsResult
        sourceComponent: WinnerScreen {
            result: root.table.result
            banner: root.edition.cover
            onClosed: root.resultPutAway = true
            onNewGameWanted: root.newGameWanted()
        }
    }
}
