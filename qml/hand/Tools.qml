pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Row {
    id: root

    required property HandView hand

    spacing: 5 * Theme.u

    Repeater {
        model: [...root.hand.tools, root.hand.undo]

        ActionButton {
            required property ActionView modelData

            width: (root.width - 3 * root.spacing) / 4
            height: root.height
            action: modelData
            stacked: true
            size: 14
        }
    }
}
