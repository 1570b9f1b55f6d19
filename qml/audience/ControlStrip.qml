pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The turn panel's buttons in one row, under the large screen on a single display. Each kind has a place of its own.
WallStrip {
    id: root

    required property TableView table
    required property TurnPanelView turnPanel
    readonly property real pitch: (width - tools.x - 5 * 76 * Theme.u) / 4
    readonly property bool isReading: [PageName.Card, PageName.Notice].includes(turnPanel.page)

    signal boardWanted

    component Place: ActionButton {
        required property int place

        x: root.width - (4 - place) * root.pitch
        y: root.gap
        width: root.pitch - root.gap
        icon: action.caption ? "" : action.icon
    }

    Button { id: menu; objectName: "menu"; x: root.gap; y: root.gap; icon: "menu"; Accessible.name: qsTr("Menu"); onActivated: root.table.openMenu() }
    Button { id: board; objectName: "show_board"; x: menu.x + menu.width + root.gap; y: root.gap; icon: "layout-grid"; Accessible.name: qsTr("See the board"); onActivated: root.boardWanted() }
    Row {
        id: tools

        x: board.x + board.width + root.gap
        y: root.gap
        spacing: root.gap

        Repeater {
            model: [...root.turnPanel.tools, root.turnPanel.undo, root.turnPanel.hint]

            ActionButton {
                required property ActionView modelData

                width: 70 * Theme.u
                action: modelData
                stacked: true
                size: 14
            }
        }
    }
    Row {
        x: tools.x
        y: root.gap
        visible: root.table.computersOnly
        spacing: root.gap

        Button { objectName: "hold"; icon: root.table.held ? "play" : "pause"; Accessible.name: root.table.held ? qsTr("Keep playing") : qsTr("Pause"); onActivated: root.table.toggleHeld() }
        Button { objectName: "step"; icon: "step-forward"; Accessible.name: qsTr("One move on"); onActivated: root.table.step() }
    }
    Place { place: root.turnPanel.page === PageName.Roll ? 0 : 2; action: root.turnPanel.primary }
    Place { place: 1; action: root.turnPanel.secondary }
    Place { place: 2; action: root.turnPanel.tertiary }
    Place { place: root.turnPanel.page === PageName.Roll ? 3 : 1; action: root.turnPanel.claim }
    Place { place: root.isReading ? 0 : 3; action: root.turnPanel.finish }
    Place { place: 1; action: root.turnPanel.skip }
}
