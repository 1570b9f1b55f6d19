import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// The square whose deed is open on the tablet.
Item {
    id: root

    required property DeedView deed

    DeedCard { id: card; width: root.deed.look.isDeed ? 0.62 * root.width : root.width; height: root.height; deed: root.deed; zoom: 1.9 }
    Label {
        x: card.width + 16 * Theme.u
        width: root.width - x
        height: root.height
        visible: root.deed.look.isDeed
        text: `${root.deed.description}\n\n${root.deed.restOfGroup}`
        size: 32
        smallest: 26
        growth: 1
        face: Theme.bold
        wrapMode: Text.Wrap
    }
}
