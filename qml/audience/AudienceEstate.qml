pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../estate"

// The estate that is open on the tablet.
Item {
    id: root

    required property AudienceView audience

    AudienceHeading { id: heading; width: root.width; audience: root.audience }
    Grid {
        id: groups

        y: heading.height + 12 * Theme.u
        scale: Math.min(root.width / Math.max(1, width), (root.height - y) / Math.max(1, height), 2)
        transformOrigin: Item.TopLeft
        enabled: false
        columns: Math.max(3, Math.ceil(root.audience.estate.count / 3))
        spacing: 4 * Theme.u

        Repeater {
            model: root.audience.estate

            GroupTab { width: 140 * Theme.u }
        }
    }
}
