import QtQuick
import Kleppesto
import ".."
import "../controls"

Tappable {
    id: root

    property EditionRow edition
    property bool chosen

    objectName: `edition-${edition?.id}`
    Accessible.role: Accessible.RadioButton
    Accessible.name: name.text
    Accessible.checked: chosen
    Accessible.onToggleAction: attemptByReader()

    Rectangle {
        id: card

        anchors.fill: parent
        radius: 14 * Theme.u
        color: root.chosen ? "white" : Theme.sand
        border.color: Theme.ink
        border.width: root.chosen ? 2 * Theme.u : 0
    }
    Scenery {
        id: picture

        x: 7 * Theme.u
        y: x
        width: 84 * Theme.u
        height: root.height - 2 * y
        isBackdrop: true
        source: root.edition?.art ?? ""
        radius: 9 * Theme.u
        surround: card.color
    }
    Label {
        id: name

        x: picture.x + picture.width + 10 * Theme.u
        y: 10 * Theme.u
        width: tick.x - x
        height: 32 * Theme.u
        text: root.edition?.name ?? ""
        size: 23
        smallest: 13
        face: Theme.heading
    }
    Label { x: name.x; y: 42 * Theme.u; width: name.width; text: root.edition?.detail ?? ""; size: 14; color: Theme.mute }
    Pictogram { id: tick; x: root.width - 32 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: root.chosen ? "check" : "" }
}
