pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// One length of game: a picture and a line on how it ends, and how long it takes.
Tappable {
    id: root

    required property LengthRow row
    property bool chosen: false

    objectName: `length-${row.length}`
    height: 104 * Theme.u
    Accessible.role: Accessible.RadioButton
    Accessible.name: `${row.name}, ${row.duration}. ${row.line}`
    Accessible.checked: chosen
    Accessible.onToggleAction: attemptByReader()

    Rectangle {
        anchors.fill: parent
        radius: 14 * Theme.u
        color: root.chosen ? "white" : Theme.sand
        border.color: Theme.ink
        border.width: root.chosen ? 2 * Theme.u : 0
    }
    Picture { id: picture; x: 10 * Theme.u; y: (root.height - height) / 2; width: 112 * Theme.u; height: 84 * Theme.u; source: `../../resources/art/start/length-${["standard", "short", "timed", "family"][root.row.length]}.svg` }
    Label { id: name; x: picture.x + picture.width + 12 * Theme.u; y: 8 * Theme.u; height: 32 * Theme.u; text: root.row.name; size: 23; growth: 1; face: Theme.heading }
    Label { x: name.x + name.width + 12 * Theme.u; anchors.baseline: name.baseline; text: root.row.duration; size: 18; growth: 1; face: Theme.bold }
    Label { x: name.x; y: name.y + name.height; width: root.width - x - 12 * Theme.u; height: root.height - y - 6 * Theme.u; verticalAlignment: Text.AlignTop; text: root.row.line; size: 16; smallest: 13; color: Theme.mute; wrapMode: Text.Wrap }
    Pictogram { x: root.width - 36 * Theme.u; y: 13 * Theme.u; name: root.chosen ? "check" : "" }
}
