pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"
import "../trade"

// Whose panel it is, with their cash and saved cards.
Rectangle {
    id: root

    required property TableView table
    readonly property PlayerView player: table.board.players[table.turnPanel.player]
    // The opening is everyone's.
    readonly property string heading: table.turnPanel.page === PageName.Deal ? qsTr("Starting properties") : table.turnPanel.page === PageName.First ? qsTr("Before you begin") : ""
    // A child sees her coins on the page, so the header asks the question instead.
    readonly property bool isForAChild: table.turnPanel.child.present
    readonly property bool asks: isForAChild && table.turnPanel.page !== PageName.Card
    readonly property bool composing: table.turnPanel.page === PageName.Compose
    readonly property bool showsChange: changes.count > 0 && ((changes.itemAt(table.turnPanel.player) as CashChange)?.isRecent ?? false)

    height: Theme.target(56)
    bottomLeftRadius: 0
    bottomRightRadius: 0
    color: heading ? Theme.deep : player.colour

    Label { x: 16 * Theme.u; height: parent.height; text: root.heading; size: 25; face: Theme.heading; color: "white" }
    Item {
        width: speaker.visible ? speaker.x : hint.visible ? hint.x : turner.x
        height: parent.height
        visible: !root.composing && !root.heading

        Tappable {
            objectName: "open_estate"
            x: 4 * Theme.u
            width: Math.min(height, 58 * Theme.u) + 6 * Theme.u
            height: parent.height
            Accessible.name: qsTr("See what %1 owns").arg(root.player.name)
            onActivated: root.table.estate.toggle(root.table.turnPanel.player)

            Picture { anchors.centerIn: parent; width: 44 * Theme.u; source: root.player.token }
        }

        Label {
            id: name
            objectName: "panel-name"
            x: 68 * Theme.u
            width: cards.x - x - 6 * Theme.u
            height: parent.height
            text: root.asks ? root.table.turnPanel.title : root.player.name
            size: 27
            smallest: 7
            face: Theme.heading
            color: "white"
            lineHeight: 0.9
            wrapMode: Text.WordWrap
        }
        SavedCards {
            id: cards
            x: cash.x - width - 8 * Theme.u
            anchors.verticalCenter: parent.verticalCenter
            count: root.player.cards
        }

        Label {
            id: cash
            objectName: "panel-cash"
            x: parent.width - width - 14 * Theme.u
            y: root.showsChange ? 25 * Theme.u : 0
            height: parent.height - y
            text: root.isForAChild ? "" : root.player.cash
            size: text.length > 11 ? 18 : 26
            face: Theme.black
            color: "white"
        }

        // One for each, so that a change goes on showing when its player gets the panel.
        Repeater {
            id: changes

            model: root.table.board.players

            CashChange {
                required property PlayerView modelData

                x: cash.x + cash.width - width + 4 * Theme.u
                y: 2 * Theme.u
                visible: isRecent && player === root.player && !root.isForAChild
                player: modelData
            }
        }
    }

    Loader {
        width: turner.x
        height: parent.height
        active: root.composing
        sourceComponent: Partners { trade: root.table.trade }
    }

    Loudspeaker {
        id: speaker

        x: (hint.visible ? hint.x : turner.x) - width - Theme.u
        height: root.height
        visible: root.table.narrator.canRepeat && !root.composing
        narrator: root.table.narrator
    }
    HeaderButton {
        id: hint

        objectName: "hint"
        x: turner.x - width - Theme.u
        visible: root.table.turnPanel.hint.offered
        icon: "lightbulb"
        text: root.table.turnPanel.hint.label
        onActivated: Touch.explain(root.table.turnPanel.hint.press(0), hint)
    }
    HeaderButton {
        id: turner

        objectName: "turn_hand"
        x: parent.width - (visible ? width : 10 * Theme.u)
        visible: Theme.mayTurn
        radius: root.radius
        icon: "rotate-cw"
        text: qsTr("Rotate")
        onActivated: root.table.turnPanel.turn()
    }
}
