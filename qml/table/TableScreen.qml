pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../auction"
import "../board"
import "../controls"
import "../estate"
import "../hand"
import "../scenes"
import "../stage"

Item {
    id: root

    required property TableView table
    required property EditionView edition
    // Whose amount is being typed: a side of a trade's, or a bidder's. The number pad faces that seat.
    property TradeSideView typingCash: null
    property PaddleView typingBid: null
    property int typingSide
    readonly property bool typing: typingCash !== null || typingBid !== null
    // It crosses once the scene has gone.
    property bool owesCrossing: false
    readonly property bool isMoving: table.moving
    property bool resultPutAway: false
    readonly property bool showsResult: table.result.present && !resultPutAway

    // Behind the kiosk's invitation, which would cut the rest in half.
    property bool showsOnlyBoard: false
    // The large screen has taken the table's place. Pages that need more than a strip bring the table back.
    property bool isStaged: false
    readonly property bool showsStage: isStaged && width > 1.3 * height && !table.estate.present
        && [PageName.Roll, PageName.Moving, PageName.Card, PageName.Act, PageName.Bill, PageName.Interest, PageName.Notice, PageName.Computer].includes(table.hand.page)

    signal opened(page: int)
    signal newGameWanted
    signal rematchWanted
    signal storyWanted

    // Where a player's money is. The bank, which is -1, keeps its money on the square that it is about.
    function purseOf(party: int, square: int): point {
        if (party >= 0)
            return plaques.middleOf(party);
        const box = board.boxOf(square);
        return Qt.point(box.x + box.width / 2, box.y + box.height / 2);
    }

    Accessible.role: Accessible.Pane
    Accessible.name: edition.name
    onIsMovingChanged: {
        if (owesCrossing && !isMoving)
            town.sendVessel();
        owesCrossing = owesCrossing && isMoving;
    }
    onTypingChanged: table.countdown.waitForTyping(typing)

    Connections {
        target: root.table.effects

        function onMoneyMoved(payer: int, payee: int, square: int): void {
            if (Theme.pace && !root.showsStage)
                coins.createObject(root, {z: 1, from: root.purseOf(payer, square), to: root.purseOf(payee, square)});
        }

        function onVesselLeft(): void {
            root.owesCrossing = true;
        }

        function onAnnounced(words: string): void {
            root.Accessible.announce(words);
        }
    }
    Component { id: coins; Coins {} }

    Item {
        anchors.fill: parent
        enabled: !root.typing && !root.showsResult
        visible: !root.showsStage && !root.showsResult

        Scenery {
            anchors.fill: centre
            anchors.margins: Math.round(3 * Theme.u)
            isBackdrop: true
            source: !board.hasBegun ? "" : board.tall ? root.edition.centreTall : root.edition.centre
            radius: 14 * Theme.u
        }

        TownLife { id: town; anchors.fill: centre; anchors.margins: Math.round(3 * Theme.u); town: root.table.board.town; tall: board.tall }
        Board {
            id: board
            objectName: "board"
            built: 0
            anchors.fill: parent
            view: root.table.board
            onTapped: (square, item) => Touch.explain(root.table.tapSquare(square), item)
        }

        Item {
            id: centre
            x: board.centre.x
            y: board.centre.y
            width: board.centre.width
            height: board.centre.height
            enabled: !root.table.inspected.present
            visible: !root.table.scene.present && !root.showsOnlyBoard

            Hand {
                id: hand
                table: root.table
                onAmountWanted: side => root.typingCash = side
                onFlicked: (origin, way) => flung.fling(root.mapFromItem(null, origin), way)
            }
            Loader {
                id: auction

                anchors.fill: parent
                anchors.margins: ((item as Auction)?.isTight ? 3 : 10) * Theme.u
                active: root.table.auction.present && !root.table.estate.present
                sourceComponent: Auction {
                    table: root.table
                    onMenuWanted: root.opened(Overlay.Menu)
                    onAmountWanted: (paddle, side) => [root.typingSide, root.typingBid] = [side, paddle]
                }
            }

            Loader {
                anchors.fill: hand
                active: root.table.estate.present
                sourceComponent: Estate { estate: root.table.estate; player: root.table.board.players[estate.player] }
            }
        }
        Hurry { id: hurry; anchors.fill: parent; table: root.table; containmentMask: Outside { area: hurry; hole: hand.skipButton } }
        Item {
            anchors.fill: centre
            enabled: centre.enabled
            visible: centre.visible

            Plaques {
                id: plaques

                readonly property real tab: 18 * Theme.u
                readonly property list<rect> corners: [corner.reserved, ...(remote.visible ? [Qt.rect(remote.x, remote.y, remote.width, remote.height)] : [])]

                anchors.fill: parent
                visible: !auction.active
                table: root.table
                obstacles: [Qt.rect(hand.x - tab, hand.y - tab, hand.width + 2 * tab, hand.height + 2 * tab), ...corners]
                passingObstacles: [hand.footprint, ...corners]
            }
            // In an auction too.
            Row {
                id: remote

                x: 10 * Theme.u
                y: 10 * Theme.u
                visible: root.table.computersOnly && root.enabled
                spacing: 6 * Theme.u

                Button { objectName: "hold"; icon: root.table.held ? "play" : "pause"; color: Theme.paper; Accessible.name: root.table.held ? qsTr("Keep playing") : qsTr("Pause"); onActivated: root.table.toggleHeld() }
                Button { objectName: "step"; icon: "step-forward"; color: Theme.paper; Accessible.name: qsTr("One move on"); onActivated: root.table.step() }
            }
            TableCorner {
                id: corner
                table: root.table
                visible: !auction.active
                onOpened: page => root.opened(page)
                onResultWanted: root.resultPutAway = false
            }
        }

        Loader {
            // Kept once it has been made, so that the next scene comes at once.
            property bool isMade: false

            anchors.centerIn: centre
            width: (hand.side % 2 ? centre.height : centre.width) - 6 * Theme.u
            height: (hand.side % 2 ? centre.width : centre.height) - 6 * Theme.u
            rotation: 90 * hand.side
            visible: !root.showsOnlyBoard
            active: isMade || root.table.scene.present
            sourceComponent: SceneStage { scene: root.table.scene }
            onLoaded: Qt.callLater(() => isMade = true)
        }
        FlungDice { id: flung; anchors.fill: parent; hand: root.table.hand }
        Loader {
            z: 1
            anchors.fill: centre
            anchors.margins: Math.round(3 * Theme.u)
            active: root.table.inspected.present
            sourceComponent: DeedSheet {
                deed: root.table.inspected
                side: hand.visible ? hand.side : 0
                onClosed: root.table.closeDeed()
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: root.isStaged
        visible: root.showsStage
        sourceComponent: Item {
            AudienceTable { width: parent.width; height: strip.y; table: root.table; edition: root.edition; takesTaps: true }
            Hurry { width: parent.width; height: strip.y; table: root.table }
            ControlStrip { id: strip; y: parent.height - height; width: parent.width; hand: root.table.hand; onMenuWanted: root.opened(Overlay.Menu) }
        }
    }
    Loader {
        anchors.fill: parent
        active: root.typing
        sourceComponent: NumberPad {
            title: root.typingCash?.heading ?? qsTr("Your bid")
            side: root.typingBid ? root.typingSide : root.table.hand.side
            onClosed: root.typingCash = root.typingBid = null
            onEntered: digits => {
                complaint = root.typingBid ? root.typingBid.typeAmount(digits) : root.typingCash.typeCash(digits);
                if (!complaint)
                    closed();
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: root.showsResult
        sourceComponent: WinnerScreen {
            result: root.table.result
            banner: board.tall ? root.edition.centreTall : root.edition.centre
            onClosed: root.resultPutAway = true
            onNewGameWanted: root.newGameWanted()
            onRematchWanted: root.rematchWanted()
            onStoryWanted: root.storyWanted()
        }
    }
}
