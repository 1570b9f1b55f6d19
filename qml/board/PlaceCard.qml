pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// A place's picture, its story and their credit, and the loudspeaker that reads the story.
Item {
    id: root

    required property Place place
    // The picture stands beside the words, and not over them. A place with none then shows its square's own.
    property bool isBeside: false
    property bool alwaysHasPicture: false
    property real size: 20
    readonly property bool hasPicture: alwaysHasPicture || place.picture.toString() !== ""

    signal readingWanted(button: Item)

    objectName: "place"

    PlacePicture {
        id: picture

        width: root.isBeside ? 0.46 * root.width : root.width
        height: !root.hasPicture ? 0 : root.isBeside ? root.height : Math.min(0.62 * width, (root.place.story.length > 300 ? 0.34 : 0.52) * root.height)
        visible: root.hasPicture
        place: root.place
    }
    Scroller {
        id: words

        x: root.isBeside ? picture.width + 20 * Theme.u : 2 * Theme.u
        y: root.isBeside || !root.hasPicture ? 0 : picture.height + 8 * Theme.u
        width: root.width - x
        height: reader.y - y - 4 * Theme.u
        header: Label {
            objectName: "story"
            width: words.width - 10 * Theme.u
            text: root.place.story
            size: root.place.story.length > 300 ? Math.max(15, 0.64 * root.size) : root.size
            wrapMode: Text.Wrap
        }
    }
    Label { objectName: "credit"; x: words.x; y: reader.y; width: reader.x - x - 6 * Theme.u; height: reader.height; text: root.place.credit; size: 14; smallest: 8; growth: 1; lineHeight: 0.9; color: Theme.mute; wrapMode: Text.Wrap }
    Button { id: reader; objectName: "read_story"; x: root.width - width; y: root.height - height; visible: root.place.story !== ""; icon: "volume-2"; radius: width / 2; Accessible.name: qsTr("Read it aloud"); onActivated: root.readingWanted(reader) }
}
