pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../auction"
import "../board"
import "../controls"
import "../estate"
import "../guide"
import "../turn_panel"
import "../scenes"
import "../audience"

Item {
    id: root

    required property TableView view
    // Whose amount is being typed: a side of a trade's, or a bidder's. The number pad faces that seat.
    property TradeSideView typingCash: null
    property PaddleView typingBid: null
    property int typingSide
    readonly property bool typing: typingCash !== null || typingBid !== null
    // It crosses once the scene has gone.
    property bool owesCrossing: false
    readonly property bool isMoving: view.moving
    property bool resultPutAway: false
    readonly property bool showsResult: view.result.present && !resultPutAway

    // Behind the kiosk's invitation, which would cut the rest in half.
    property bool showsOnlyBoard: false
    // The presenter has asked to see the board, which lasts until the next page.
    property bool boardIsWanted: false
    readonly property int page: view.turnPanel.page
    // The large screen has taken the table's place. Pages that need more than a strip bring the table back.
    readonly property bool showsAudience: view.audienceTakesOver && width > 1.3 * height && !view.estate.present
        && !boardIsWanted && !view.inspected.present && !view.guide.present
        && [PageName.Roll, PageName.Moving, PageName.Card, PageName.Act, PageName.Bill, PageName.Interest, PageName.Notice, PageName.Computer].includes(view.turnPanel.page)

    // Where a player's money is. The bank, which is -1, keeps its money on the square that it is about.
    function purseOf(party: int, square: int): point {
        if (party >= 0)
            return plaques.middleOf(party);
        const box = board.boxOf(square);
        return Qt.point(box.x + box.width / 2, box.y + box.height / 2);
    }

    Accessible.role: Accessible.Pane
    Accessible.name: Theme.edition.name
    onIsMovingChanged: {
        if (owesCrossing && !isMoving)
            town.sendVessel();
        owesCrossing = owesCrossing && isMoving;
    }
    onPageChanged: boardIsWanted = false
    onTypingChanged: view.countdown.waitForTyping(typing)

    Connections {
        target: root.view.effects

        function onMoneyMoved(payer: int, payee: int, square: int): void {
            if (Theme.pace && !root.showsAudience)
                coins.createObject(root, {z: 1, from: root.purseOf(payer, square), to: root.purseOf(payee, square)});
        }

        function onFerryDeparted(): void {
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
        visible: !root.showsAudience && !root.showsResult

        Scenery {
            anchors.fill: centre
            anchors.margins: Math.round(3 * Theme.u)
            isBackdrop: true
            source: !board.hasBegun ? "" : board.tall ? Theme.edition.centreTall : Theme.edition.centre
            radius: 14 * Theme.u
        }

        TownLife { id: town; anchors.fill: centre; anchors.margins: Math.round(3 * Theme.u); town: root.view.board.town; tall: board.tall }
        Board {
            id: board
            objectName: "board"
            built: 0
            anchors.fill: parent
            view: root.view.board
            onTapped: (square, item) => Touch.explain(root.view.tapSquare(square), item)
        }

        Item {
            id: centre
            x: board.centre.x
            y: board.centre.y
            width: board.centre.width
            height: board.centre.height
            enabled: !root.view.inspected.present
            visible: !root.view.scene.present && !root.showsOnlyBoard

            TurnPanel {
                id: turnPanel
                table: root.view
                onAmountWanted: side => root.typingCash = side
                onFlicked: (origin, way) => flung.fling(root.mapFromItem(null, origin), way)
            }
            Loader {
                id: auction

                anchors.fill: parent
                anchors.margins: ((item as Auction)?.isTight ? 3 : 10) * Theme.u
                active: root.view.auction.present && !root.view.estate.present
                sourceComponent: Auction {
                    table: root.view
                    onMenuWanted: root.view.openMenu()
                    onAmountWanted: (paddle, side) => [root.typingSide, root.typingBid] = [side, paddle]
                }
            }

            Loader {
                anchors.fill: turnPanel
                active: root.view.estate.present
                sourceComponent: Estate { estate: root.view.estate; player: root.view.board.players[estate.player] }
            }
        }
        Hurry { id: hurry; anchors.fill: parent; table: root.view; containmentMask: Outside { area: hurry; hole: turnPanel.skipButton } }
        Item {
            anchors.fill: centre
            enabled: centre.enabled
            visible: centre.visible

            Plaques {
                id: plaques

                readonly property real tab: 18 * Theme.u
                readonly property list<rect> corners: [corner.reserved, ...(remote.visible ? [Qt.rect(remote.x, remote.y, remote.width, remote.height)] : []),
                                                       ...(guide.active ? [Qt.rect(guide.x, guide.y, guide.width, guide.height)] : [])]

                anchors.fill: parent
                visible: !auction.active
                table: root.view
                obstacles: [Qt.rect(turnPanel.x - tab, turnPanel.y - tab, turnPanel.width + 2 * tab, turnPanel.height + 2 * tab), ...corners]
                passingObstacles: [turnPanel.footprint, ...corners]
            }
            // In an auction too.
            Row {
                id: remote

                x: 10 * Theme.u
                y: 10 * Theme.u
                visible: root.view.computersOnly && root.enabled
                spacing: 6 * Theme.u

                Button { objectName: "hold"; icon: root.view.held ? "play" : "pause"; color: Theme.paper; Accessible.name: root.view.held ? qsTr("Keep playing") : qsTr("Pause"); onActivated: root.view.toggleHeld() }
                Button { objectName: "step"; icon: "step-forward"; color: Theme.paper; Accessible.name: qsTr("One move on"); onActivated: root.view.step() }
            }
            Loader {
                id: guide

                x: 6 * Theme.u
                y: 6 * Theme.u
                width: board.tall ? parent.width - 2 * x : turnPanel.x - 2 * x
                height: board.tall ? 150 * Theme.u : 356 * Theme.u
                active: root.view.guide.present
                sourceComponent: GuideCard { guide: root.view.guide }
            }
            TableCorner {
                id: corner
                table: root.view
                visible: !auction.active && !guide.active
                onResultWanted: root.resultPutAway = false
            }
        }

        Loader {
            // Kept once it has been made, so that the next scene comes at once.
            property bool isMade: false

            anchors.centerIn: centre
            width: (turnPanel.side % 2 ? centre.height : centre.width) - 6 * Theme.u
            height: (turnPanel.side % 2 ? centre.width : centre.height) - 6 * Theme.u
            rotation: 90 * turnPanel.side
            visible: !root.showsOnlyBoard
            active: isMade || root.view.scene.present
            sourceComponent: SceneFrame { scene: root.view.scene }
            onLoaded: Qt.callLater(() => isMade = true)
        }
        FlungDice { id: flung; anchors.fill: parent; turnPanel: root.view.turnPanel }
        Loader {
            z: 1
            anchors.fill: centre
            anchors.margins: Math.round(3 * Theme.u)
            active: root.view.inspected.present
            sourceComponent: DeedSheet {
                deed: root.view.inspected
                side: turnPanel.visible ? turnPanel.side : 0
                mayBeMarked: root.view.mayMarkDeed
                isNotForSale: root.view.isDeedMarked
                onReadingWanted: button => Touch.explain(root.view.readStory(), button)
                onMarkToggled: root.view.toggleNotForSale()
                onClosed: root.view.closeDeed()
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: root.view.audienceTakesOver
        visible: root.showsAudience
        sourceComponent: Item {
            AudienceTable { width: parent.width; height: strip.y; view: root.view }
            Hurry { width: parent.width; height: strip.y; table: root.view }
            ControlStrip {
                id: strip

                y: parent.height - height
                width: parent.width
                turnPanel: root.view.turnPanel
                table: root.view
                onBoardWanted: root.boardIsWanted = true
            }
        }
    }
    Loader {
        anchors.fill: parent
        active: root.typing
        sourceComponent: NumberPad {
            title: root.typingCash?.heading ?? qsTr("Your bid")
            side: root.typingBid ? root.typingSide : root.view.turnPanel.side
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
            result: root.view.result
            hasPeople: root.view.hasPeople
            banner: board.tall ? Theme.edition.centreTall : Theme.edition.centre
            onClosed: root.resultPutAway = true
            onNewGameWanted: root.view.newGame()
            onRematchWanted: root.view.rematch()
            onStoryWanted: root.view.openStory()
            onReviewWanted: root.view.openReview()
        }
    }
}
