pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"
import "../prompts"

// A position that is being set up: the board, and in the middle its players, the tools and its words.
FocusScope {
    id: root

    required property PositionEditorView view

    objectName: "position-editor"
    Keys.onEscapePressed: view.finishEditing()
    Component.onCompleted: forceActiveFocus()

    Rectangle { anchors.fill: parent; color: Theme.night }
    Board { id: board; anchors.fill: parent; view: root.view.board; onTapped: (square, item) => Touch.explain(root.view.tapSquare(square), item) }
    Panel {
        id: panel

        objectName: "sheet"
        anchors.centerIn: board
        width: board.centre.width - 32 * Theme.u
        height: Math.min(column.height + 2 * column.x, board.centre.height - 20 * Theme.u)

        Column {
            id: column

            x: 14 * Theme.u
            y: x
            width: panel.width - 2 * x
            spacing: 10 * Theme.u

            Flow {
                id: players

                readonly property real steps: (more.visible ? more.width + spacing : 0) + (fewer.visible ? fewer.width + spacing : 0)
                readonly property int across: board.tall ? Math.min(3, root.view.players.count) : root.view.players.count

                width: column.width
                spacing: 6 * Theme.u

                Repeater {
                    model: root.view.players

                    Tappable {
                        id: player

                        required property PreparedPlayerRow modelData
                        required property int index

                        objectName: `player-${index}`
                        width: Math.floor((players.width - players.steps + players.spacing) / players.across - players.spacing)
                        height: Theme.target(72)
                        Accessible.name: modelData.name
                        Accessible.checked: modelData.isChosen
                        onActivated: root.view.choosePlayer(index)

                        Rectangle { anchors.fill: parent; radius: 13 * Theme.u; color: player.modelData.isChosen ? Theme.lit : Theme.sand; border.color: Theme.ink; border.width: player.modelData.isChosen ? 3 * Theme.u : 0 }
                        Picture { id: token; x: (player.width - width) / 2; y: 6 * Theme.u; width: 40 * Theme.u; source: player.modelData.token }
                        Label { x: 4 * Theme.u; y: token.y + token.height; width: player.width - 2 * x; height: 22 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: player.modelData.name; size: 16; smallest: 8; growth: 1; face: Theme.bold }
                    }
                }
                Button { id: fewer; objectName: "remove_player"; height: Theme.target(72); visible: root.view.mayRemovePlayer; icon: "minus"; guarded: true; Accessible.name: qsTr("Remove the last player"); onActivated: root.view.removePlayer() }
                Button { id: more; objectName: "add_player"; height: Theme.target(72); visible: root.view.mayAddPlayer; icon: "plus"; Accessible.name: qsTr("Add a player"); onActivated: root.view.addPlayer() }
            }
            Fields { width: column.width; view: root.view.playerFields }
            Segments {
                objectName: "tool"
                width: column.width
                size: board.tall ? 15 : 18
                labels: [qsTr("Owner"), qsTr("Buildings"), qsTr("Mortgage"), qsTr("Token")]
                current: root.view.tool
                onChosen: index => root.view.chooseTool(index)
            }
            Label {
                objectName: "note"
                width: column.width
                height: 62 * Theme.u
                horizontalAlignment: Text.AlignHCenter
                text: root.view.fault || root.view.note
                size: 20
                smallest: 13
                face: Theme.bold
                color: root.view.fault ? Theme.bad : Theme.mute
                wrapMode: Text.WordWrap
            }
            Fields { width: column.width; view: root.view.wordFields }
            Row {
                spacing: 8 * Theme.u

                Button { id: done; objectName: "done"; width: (column.width - parent.spacing) / 2; text: qsTr("Done"); icon: "check"; onActivated: root.view.finishEditing() }
                Button { id: opener; objectName: "open_position"; width: done.width; text: qsTr("Put it on the table"); icon: "play"; color: Theme.deep; guarded: true; reason: root.view.fault; onActivated: Touch.explain(root.view.openPosition(), opener) }
            }
        }
    }
}
