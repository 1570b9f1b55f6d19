pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Row {
    id: root

    required property TurnPanelView turnPanel

    readonly property list<ActionView> actions: [...turnPanel.tools, turnPanel.undo]
    readonly property int count: Math.max(1, actions.filter(action => action.offered).length)

    spacing: 5 * Theme.u

    Repeater {
        model: root.actions

        ActionButton {
            required property ActionView modelData

            width: (root.width + root.spacing) / root.count - root.spacing
            height: root.height
            action: modelData
            stacked: true
            size: 14
        }
    }
}
