import QtQuick
import Kleppesto
import ".."
import "../controls"

// What the large screen shows for a screen that has no picture of its own.
Scenery {
    id: root

    required property EditionView view

    objectName: "cover"
    isBackdrop: true
    source: view.cover

    CoverTitle { x: 58 * Theme.u; y: 18 * Theme.u; width: parent.width - 2 * x; edition: root.view; showsTagline: false }
}
