pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../child"
import "../controls"

// The turn panel. This item is the square that it turns in; the panel stands at the square's foot.
Item {
    id: root

    required property TableView table
    readonly property TurnPanelView turnPanel: table.turnPanel
    readonly property int side: turnPanel.side
    readonly property bool isTall: [PageName.Compose, PageName.Deal, PageName.Card].includes(turnPanel.page) || (turnPanel.page === PageName.Answer && !isForAChild)
    readonly property bool isForAChild: turnPanel.child.present
    readonly property PlayerView player: table.board.players[turnPanel.player]
    readonly property alias skipButton: skip
    readonly property real depth: panel.height + (tip.visible ? tip.height + 6 * Theme.u : skip.visible && !isTall ? skip.height + 6 * Theme.u : 18 * Theme.u)
    // What the panel covers once it is at rest, in the parent's coordinates.
    readonly property rect footprint: Qt.rect(x + (side === 3 ? width - depth : 0), y + (side === 0 ? height - depth : 0),
                                              side % 2 ? depth : width, side % 2 ? height : depth)
    readonly property bool isTurning: Math.abs(rotation % 90) > 0.001
    readonly property bool liesAcross: Math.abs(rotation % 180) === 90
    readonly property int layoutNumber: turnPanel.layoutNumber
    readonly property int turnTime: 320 * Theme.pace
    // The pages of an ordinary turn are kept once they have been made, so that a press only has to show them.
    readonly property int keptPage: isForAChild ? -1 : [PageName.Roll, PageName.Moving, PageName.Act, PageName.Bill].indexOf(turnPanel.page)
    readonly property list<TurnPanelView> keptViews: table.keptPages
    readonly property Component page: {
        if (isForAChild && turnPanel.page !== PageName.Card)
            return turnPanel.page === PageName.Answer ? childAnswerPage : childPage;
        switch (turnPanel.page) {
        case PageName.Card: return cardPage;
        case PageName.Interest: return interestPage;
        case PageName.Debt: return debtPage;
        case PageName.Notice: return noticePage;
        case PageName.GiveUp: return giveUpPage;
        case PageName.Compose: return composePage;
        case PageName.PassTablet: return passTabletPage;
        case PageName.Answer: return answerPage;
        case PageName.Computer: return computerPage;
        case PageName.Deal: return dealPage;
        case PageName.First: return firstPage;
        }
        return null;
    }

    signal amountWanted(side: TradeSideView)
    signal flicked(origin: point, way: point)

    objectName: "panel-frame"
    x: Math.round((parent.width - width) / 2)
    y: Math.round((parent.height - height) / 2)
    width: Math.round(528 * Theme.u)
    height: width
    rotation: 90 * side
    visible: (keptPage >= 0 || page !== null) && !table.estate.present
    onLayoutNumberChanged: Touch.guard.noteButtonsMoved()
    onSideChanged: Touch.guard.noteButtonsMoved()

    Behavior on rotation {
        RotationAnimation { duration: root.turnTime; direction: RotationAnimation.Shortest; easing.type: Easing.InOutCubic }
    }

    Tip { id: tip; y: root.height - root.depth; width: root.width; opacity: root.isTurning ? 0 : 1; tip: root.table.tip; liesAcross: root.liesAcross }
    Panel {
        id: panel
        objectName: "turn-panel"
        anchors.bottom: parent.bottom
        liesAcross: root.liesAcross
        width: root.width
        height: root.isTall ? root.height : root.isForAChild ? Math.round(420 * Theme.u) : Math.round(80 * Theme.u + 4 * Theme.target(56) + Theme.target(60))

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
            visible: !root.isForAChild && [PageName.Card, PageName.Compose, PageName.Answer].includes(root.turnPanel.page)
            step: root.turnPanel.step
            alone: true
        }

        Loader {
            id: loader

            z: 1
            anchors.fill: parent
            anchors.margins: 12 * Theme.u
            anchors.topMargin: header.height + 12 * Theme.u
            sourceComponent: root.page
        }
        Repeater {
            id: keptPages

            model: [rollPage, movingPage, actPage, billPage]

            Loader {
                required property Component modelData
                required property int index
                readonly property bool isCurrent: index === root.keptPage

                z: 1
                anchors.fill: loader
                visible: isCurrent
                active: false
                sourceComponent: modelData
                onIsCurrentChanged: active = active || isCurrent
                Component.onCompleted: active = isCurrent
            }
        }
        SharedParts { id: sharedParts; anchors.fill: loader; turnPanel: root.turnPanel; page: (root.keptPage >= 0 && keptPages.count ? (keptPages.itemAt(root.keptPage) as Loader).item : loader.item) as Page; liesAcross: root.liesAcross }
    }
    Loader {
        anchors.fill: panel
        active: root.isTurning
        sourceComponent: TurningPicture { source: panel; headerHeight: header.height; headerColor: header.color }
    }
    ActionButton {
        id: skip

        x: root.width - width - (root.isTall ? 12 * Theme.u : 0)
        y: root.isTall ? root.height - height - 12 * Theme.u : panel.y - height - 6 * Theme.u
        width: 240 * Theme.u
        action: root.turnPanel.skip
        radius: height / 2
        color: Theme.deep
    }

    Component { id: rollPage; RollPage { turnPanel: root.keptViews[0]; onFlicked: (origin, way) => root.flicked(origin, way) } }
    Component { id: movingPage; MovingPage { turnPanel: root.keptViews[1]; tumbling: sharedParts.tumbling } }
    Component { id: cardPage; CardPage { turnPanel: root.turnPanel; player: root.player } }
    Component { id: childPage; ChildPage { turnPanel: root.turnPanel; player: root.player; onFlicked: (origin, way) => root.flicked(origin, way) } }
    Component { id: childAnswerPage; ChildAnswerPage { turnPanel: root.turnPanel } }
    Component { id: actPage; ActPage { turnPanel: root.keptViews[2] } }
    Component { id: billPage; BillPage { turnPanel: root.keptViews[3] } }
    Component { id: interestPage; BillPage { turnPanel: root.turnPanel } }
    Component { id: debtPage; DebtPage { turnPanel: root.turnPanel } }
    Component { id: computerPage; ComputerPage { turnPanel: root.turnPanel } }
    Component { id: dealPage; DealPage { turnPanel: root.turnPanel } }
    Component { id: firstPage; FirstPage { turnPanel: root.turnPanel } }
    Component { id: noticePage; NewsPage { turnPanel: root.turnPanel } }
    Component { id: passTabletPage; PassTabletPage { turnPanel: root.turnPanel } }
    Component { id: giveUpPage; GiveUpPage { turnPanel: root.turnPanel } }
    Component { id: answerPage; AnswerPage { turnPanel: root.turnPanel; trade: root.table.trade } }
    Component {
        id: composePage
        ComposePage {
            turnPanel: root.turnPanel
            trade: root.table.trade
            onAmountWanted: side => root.amountWanted(side)
        }
    }
}
