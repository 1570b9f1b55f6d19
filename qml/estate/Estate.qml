pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A player's estate, facing their seat. It takes the place of the turn panel.
FocusScope {
    id: root

    required property EstateView estate
    required property PlayerView player
    readonly property real inset: 10 * Theme.u

    objectName: "estate"
    rotation: 90 * estate.side
    Keys.onEscapePressed: estate.close()
    Component.onCompleted: forceActiveFocus()

    Panel { objectName: "estate-panel"; anchors.fill: parent }
    EstateHeader { id: head; width: root.width; estate: root.estate; player: root.player }
    Scroller {
        id: tabs

        readonly property int groups: root.estate.groups.count
        readonly property int rows: groups > 3 ? 2 : 1
        readonly property int columns: Math.max(3, Math.ceil(groups / 2))
        readonly property real gap: 4 * Theme.u

        x: root.inset
        y: head.height + 8 * Theme.u
        width: root.width - 2 * x
        height: rows * (Theme.target(54) + gap)
        orientation: ListView.Horizontal
        model: 1
        delegate: Grid {
            columns: tabs.columns
            spacing: tabs.gap

            Repeater {
                model: root.estate.groups

                GroupTab {
                    width: (tabs.width + tabs.gap) / Math.min(5, tabs.columns) - tabs.gap
                    isOpen: modelData.first === root.estate.group
                    onActivated: root.estate.openGroup(modelData.first)
                }
            }
        }
    }
    OpenGroup {
        x: root.inset
        y: tabs.y + tabs.height + 2 * Theme.u
        width: root.width - 2 * x
        height: tools.y - y - 8 * Theme.u
        estate: root.estate
    }
    Row {
        id: tools

        x: root.inset
        y: root.height - Theme.target(56) - root.inset
        spacing: 5 * Theme.u

        component Tool: ActionButton { width: 72 * Theme.u; stacked: true; size: 14 }

        Tool { action: root.estate.back }
        Tool { width: 98 * Theme.u; action: root.estate.tool }
        Tool { action: root.estate.trade }
    }
    ActionButton { id: confirm; x: 194 * Theme.u; y: tools.y; width: root.width - x - root.inset; action: root.estate.confirm; size: 20 }
    Button {
        objectName: "done"
        x: root.estate.back.offered ? 272 * Theme.u : root.inset
        y: tools.y
        width: root.width - x - root.inset
        visible: !confirm.visible
        text: qsTr("Done")
        icon: "check"
        color: Theme.deep
        isDefault: true
        onActivated: root.estate.close()
    }
}
