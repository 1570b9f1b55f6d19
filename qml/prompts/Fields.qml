pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Values to change and buttons to press, side by side where they fit.
Flow {
    id: root

    required property FieldsView view

    spacing: 6 * Theme.u

    Repeater {
        model: root.view.rows

        Item {
            id: cell

            required property FieldRow modelData

            function press(control: Item): void {
                const words = root.view.press(modelData.name);
                if (words)
                    Touch.explain(words, control);
            }

            width: Math.floor((root.width + root.spacing) * modelData.span / 6 - root.spacing)
            height: Theme.target(56)

            Field { anchors.fill: parent; visible: !row.isSwitch; row: cell.modelData; onActivated: cell.press(this) }
            Loader {
                anchors.fill: parent
                active: cell.modelData.isSwitch
                sourceComponent: Toggle {
                    objectName: cell.modelData.name
                    text: cell.modelData.label
                    size: 16
                    checked: cell.modelData.isOn
                    reason: cell.modelData.reason
                    onActivated: cell.press(this)
                }
            }
        }
    }
}
