pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// Chance: a chart in the middle of the board, and the odds on the squares themselves.
FocusScope {
    id: root

    required property ChanceView view
    readonly property real inset: 12 * Theme.u

    objectName: "chance"
    Keys.onEscapePressed: view.close()
    Component.onCompleted: forceActiveFocus()

    Rectangle { anchors.fill: parent; color: Theme.night }
    Board { id: board; anchors.fill: parent; view: root.view.board; onTapped: square => root.view.startFrom(square) }
    Repeater {
        model: root.view.marks

        Rectangle {
            id: mark

            required property SquareMarkRow modelData
            readonly property int square: modelData.square
            readonly property rect box: board.boxOf(square)

            objectName: `mark-${square}`
            // It stands just inside the ring, or on a corner's picture.
            x: box.x + (square > 10 && square < 20 ? box.width + Theme.u : square > 30 ? -width - Theme.u : (box.width - width) / 2)
            y: box.y + (square % 10 === 0 ? 0.2 * box.height : square < 10 ? -height - Theme.u : square > 20 && square < 30 ? box.height + Theme.u : (box.height - height) / 2)
            width: 48 * Theme.u
            height: 20 * Theme.u
            radius: 7 * Theme.u
            color: Qt.tint(Theme.paper, Qt.alpha(Theme.gold, modelData.share))
            border.color: Theme.ink
            border.width: Theme.u

            Label { anchors.fill: parent; horizontalAlignment: Text.AlignHCenter; text: mark.modelData.figure; size: 15; smallest: 9; growth: 1; face: Theme.black }
        }
    }
    Panel {
        id: panel

        readonly property bool tall: height > width

        objectName: "sheet"
        anchors.centerIn: board
        width: board.centre.width - 106 * Theme.u
        height: board.centre.height - 50 * Theme.u

        Segments {
            id: pages

            objectName: "pages"
            x: root.inset
            y: root.inset
            width: closer.x - x
            size: panel.tall ? 13 : 17
            labels: [qsTr("Throws"), qsTr("Next throw"), qsTr("Long run"), qsTr("Payback")]
            current: root.view.page
            onChosen: index => root.view.choosePage(index)
        }
        IconButton { id: closer; objectName: "close"; x: panel.width - width - 4 * Theme.u; y: root.inset; icon: "x"; Accessible.name: qsTr("Close"); onActivated: root.view.close() }
        Label { id: title; objectName: "heading"; x: 16 * Theme.u; y: pages.y + pages.height; width: panel.width - 2 * x; height: (panel.tall ? 70 : 42) * Theme.u; text: root.view.title; size: 21; smallest: 13; face: Theme.heading; wrapMode: Text.WordWrap }
        ChanceChart { x: title.x; y: title.y + title.height; width: title.width; height: foot.y - y - 6 * Theme.u; view: root.view }
        Item {
            id: foot

            x: root.inset
            y: panel.height - height - root.inset
            width: saver.x - x - 8 * Theme.u
            height: Theme.target(56)

            Row {
                id: throwers

                visible: root.view.page === ChancePage.Throws
                spacing: 6 * Theme.u

                Repeater {
                    model: [10, 100, 10000]

                    Button {
                        id: thrower

                        required property int modelData

                        objectName: `throw-${modelData}`
                        width: (foot.width - again.width) / 3 - throwers.spacing
                        text: modelData.toLocaleString(Qt.locale(), "f", 0)
                        icon: "dices"
                        stacked: panel.tall
                        size: panel.tall ? 16 : 22
                        color: Theme.deep
                        onActivated: Touch.explain(root.view.throwDice(modelData), thrower)
                    }
                }
                Button { id: again; objectName: "start_again"; width: 96 * Theme.u; stacked: true; size: 14; text: qsTr("Reset"); icon: "rotate-ccw"; onActivated: root.view.startAgain() }
            }
            Stepper { objectName: "buildings"; width: Math.min(foot.width, 360 * Theme.u); visible: root.view.page === ChancePage.Payback; name: qsTr("Buildings"); text: root.view.buildings; onStepped: direction => root.view.stepBuildings(direction) }
            Label {
                anchors.fill: parent
                leftPadding: 4 * Theme.u
                text: root.view.page === ChancePage.NextThrow ? qsTr("Tap a square to start from there.") : root.view.page === ChancePage.LongRun ? qsTr("Cards and corners count, and nobody waits a turn.") : ""
                size: 17
                smallest: 13
                color: Theme.mute
                wrapMode: Text.WordWrap
            }
        }
        Button { id: saver; objectName: "save_figures"; x: panel.width - width - root.inset; y: foot.y; width: 96 * Theme.u; stacked: true; size: 14; text: qsTr("Save CSV"); icon: "download"; onActivated: root.view.saveFigures() }
    }
}
