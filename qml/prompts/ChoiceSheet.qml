pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// One of a list of words or icons.
Sheet {
    id: root

    required property PromptsView view
    readonly property bool hasIcons: view.kind === Prompt.Icon

    title: view.title
    bodyWidth: 700 * Theme.u
    bodyHeight: Math.min(grid.contentHeight, 580 * Theme.u)
    onClosed: view.close()

    Tiles {
        id: grid

        anchors.fill: parent
        across: root.view.across
        tileHeight: root.hasIcons ? 96 * Theme.u : Theme.target(56)
        model: root.view.choices
        delegate: Tile {
            required property ChoiceRow modelData

            objectName: `choice-${modelData.id.replace("/", "-")}`
            width: grid.tileWidth
            height: grid.tileHeight
            text: root.hasIcons ? "" : modelData.label
            art: modelData.art
            chosen: modelData.id === root.view.text
            Accessible.name: modelData.label
            onActivated: root.view.answer(modelData.id)
        }
    }
}
