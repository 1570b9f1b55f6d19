pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../estate"

// The estate that is open on the tablet.
Item {
    id: root

    required property StageView stage

    StageHeading { id: heading; width: root.width; stage: root.stage }
    Grid {
        id: groups

        y: heading.height + 12 * Theme.u
        scale: Math.min(root.width / Math.max(1, width), (root.height - y) / Math.max(1, height), 2)
        transformOrigin: Item.TopLeft
        enabled: false
        columns: Math.max(3, Math.ceil(root.stage.estate.count / 3))
        spacing: 4 * Theme.u

        Repeater {
            model: root.stage.estate

            GroupTab { width: 140 * Theme.u }
        }
    }
}
