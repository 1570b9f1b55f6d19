pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The turn panel's buttons in one row, under the large screen on a single display. Each kind has a place of its own.
Item {
    id: root

    required property TurnPanelView turnPanel
    readonly property real gap: 6 * Theme.u
    readonly property real pitch: (width - tools.x - 4 * 86 * Theme.u) / 4
    readonly property bool isReading: [PageName.Card, PageName.Notice].includes(turnPanel.page)

    signal menuWanted

    component Place: ActionButton {
        required property int place

        x: root.width - (4 - place) * root.pitch
        y: root.gap
        width: root.pitch - root.gap
    }

    objectName: "strip"
    height: Theme.target(56) + 2 * gap

    Button { id: menu; objectName: "menu"; x: root.gap; y: root.gap; icon: "menu"; Accessible.name: qsTr("Menu"); onActivated: root.menuWanted() }
    Row {
        id: tools

        x: menu.x + menu.width + root.gap
        y: root.gap
        spacing: root.gap

        Repeater {
            model: [...root.turnPanel.tools, root.turnPanel.undo]

            ActionButton {
                required property ActionView modelData

                width: 80 * Theme.u
                action: modelData
                stacked: true
                size: 14
            }
        }
    }
    Place { place: root.turnPanel.page === PageName.Roll ? 0 : 2; action: root.turnPanel.primary }
    Place { place: 1; action: root.turnPanel.secondary }
    Place { place: 2; action: root.turnPanel.tertiary }
    Place { place: root.turnPanel.page === PageName.Roll ? 3 : 1; action: root.turnPanel.claim }
    Place { place: root.isReading ? 0 : 3; action: root.turnPanel.finish }
    Place { place: 1; action: root.turnPanel.skip }
}
