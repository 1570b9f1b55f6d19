pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The hand panel. This item is the square that it turns in; the panel stands at the square's foot.
Item {
    id: root

    required property TableView table
    readonly property HandView hand: table.hand
    readonly property int side: hand.side
    readonly property real margin: 12 * Theme.u
    // Where the square rests, and where it is now, as shares of the free room.
    readonly property point rest: Qt.point([0.5, 0, 0.5, 1][side], [1, 0.5, 0, 0.5][side])
    property real across: rest.x
    property real down: rest.y
    readonly property size room: Qt.size(parent.width - width - 2 * margin, parent.height - height - 2 * margin)
    readonly property real depth: panel.height + (tip.visible ? tip.height + 6 * Theme.u : 0)
    // What the panel covers once it is at rest, in the parent's coordinates.
    readonly property rect footprint: Qt.rect(margin + rest.x * room.width + (side === 3 ? width - depth : 0),
                                              margin + rest.y * room.height + (side === 0 ? height - depth : 0),
                                              side % 2 ? depth : width, side % 2 ? height : depth)
    readonly property string cue: `${hand.cue} ${side}`
    readonly property int turnTime: 320 * Theme.pace
    readonly property var pages: ({
        roll: rollPage, moving: movingPage, card: cardPage, act: actPage, bill: billPage, debt: debtPage,
        manage: managePage, notice: noticePage, hand_over: handOverPage,
        give_up: giveUpPage, compose: composePage, answer: answerPage,
        interest: billPage, sale: salePage, visit: visitPage, deal: dealPage, first: firstPage, computer: computerPage
    })

    signal amountWanted(side: TradeSideView)

    function cashSpot(): point {
        return header.mapToItem(null, 0.68 * header.width, header.height / 2);
    }

    objectName: "hand"
    x: Math.round(margin + across * room.width)
    y: Math.round(margin + down * room.height)
    width: Math.round(528 * Theme.u)
    height: width
    rotation: 90 * side
    visible: hand.page in pages
    onCueChanged: Touch.guard.noteUpheaval()

    Behavior on across { NumberAnimation { duration: root.turnTime; easing.type: Easing.InOutCubic } }
    Behavior on down { NumberAnimation { duration: root.turnTime; easing.type: Easing.InOutCubic } }
    Behavior on rotation {
        RotationAnimation { duration: root.turnTime; direction: RotationAnimation.Shortest; easing.type: Easing.InOutCubic }
    }

    Tip { id: tip; y: root.height - root.depth; width: root.width; tip: root.table.tip }
    Panel {
        id: panel
        objectName: "hand-panel"
        anchors.bottom: parent.bottom
        width: root.width
        height: ["compose", "answer", "deal"].includes(root.hand.page) ? root.height : Math.round(80 * Theme.u + 4 * Theme.target(56) + Theme.target(60))

        Header {
            id: header
            width: parent.width
            radius: panel.radius
            table: root.table
        }

        // The pages that need all their room show the step on a tab.
        Steps {
            x: 64 * Theme.u
            y: 4 * Theme.u - height
            width: 122 * Theme.u
            height: 22 * Theme.u
            visible: ["card", "manage", "sale", "compose", "answer"].includes(root.hand.page)
            step: root.hand.step
            alone: true
        }

        Loader {
            id: loader

            z: 1
            anchors.fill: parent
            anchors.margins: 12 * Theme.u
            anchors.topMargin: header.height + 12 * Theme.u
            sourceComponent: root.pages[root.hand.page] ?? null
        }
        Furniture { id: furniture; anchors.fill: loader; hand: root.hand; page: loader.item as Page }
    }

    Component { id: rollPage; RollPage { hand: root.hand } }
    Component { id: movingPage; MovingPage { hand: root.hand; tumbling: furniture.tumbling } }
    Component { id: cardPage; CardPage { hand: root.hand } }
    Component { id: actPage; ActPage { hand: root.hand } }
    Component { id: billPage; BillPage { hand: root.hand } }
    Component { id: debtPage; DebtPage { hand: root.hand } }
    Component { id: managePage; ManagePage { hand: root.hand } }
    Component { id: salePage; SalePage { hand: root.hand } }
    Component { id: visitPage; VisitPage { hand: root.hand } }
    Component { id: computerPage; ComputerPage { hand: root.hand } }
    Component { id: dealPage; DealPage { hand: root.hand } }
    Component { id: firstPage; FirstPage { hand: root.hand } }
    Component { id: noticePage; NewsPage { hand: root.hand } }
    Component { id: handOverPage; HandOverPage { hand: root.hand } }
    Component { id: giveUpPage; GiveUpPage { hand: root.hand } }
    Component { id: answerPage; AnswerPage { hand: root.hand; trade: root.table.trade } }
    Component {
        id: composePage
        ComposePage {
            hand: root.hand
            trade: root.table.trade
            onAmountWanted: side => root.amountWanted(side)
        }
    }
}
