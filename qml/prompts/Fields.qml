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

        Button {
            id: field

            required property FieldRow modelData
            readonly property bool isValue: modelData.value !== "" || modelData.art.toString() !== ""

            objectName: modelData.name
            width: Math.floor((root.width + root.spacing) * modelData.span / 6 - root.spacing)
            text: isValue ? "" : modelData.label
            icon: modelData.icon
            reason: modelData.reason
            size: 16
            color: isValue ? "white" : Theme.sand
            Accessible.name: `${modelData.label} ${modelData.value}`.trim()
            onActivated: {
                const words = root.view.press(modelData.name);
                if (words)
                    Touch.explain(words, field);
            }

            Item {
                anchors.fill: parent
                visible: field.isValue

                Rectangle { anchors.fill: parent; radius: field.radius; color: "transparent"; border.color: Theme.line; border.width: Theme.u }
                Label { id: label; x: 10 * Theme.u; y: field.height / 2 - 24 * Theme.u; width: field.width - x - 4 * Theme.u; height: 19 * Theme.u; text: field.isValue ? field.modelData.label : ""; size: 13; growth: 1; smallest: 11; color: Theme.mute }
                Label { x: label.x; y: label.y + label.height; width: field.width - x - (pencil.visible ? 34 : 6) * Theme.u; height: 26 * Theme.u; text: field.modelData.value; size: 18; smallest: 14; face: Theme.bold }
                Picture { x: field.width - width - 10 * Theme.u; y: 8 * Theme.u; width: field.height - 19 * Theme.u; source: field.modelData.art }
                Icon { id: pencil; x: field.width - 30 * Theme.u; y: label.y + 20 * Theme.u; name: field.modelData.span > 2 ? "pencil" : ""; size: 18; color: Theme.mute }
            }
        }
    }
}
