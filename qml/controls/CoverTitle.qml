import QtQuick
import Kleppesto
import ".."

// An edition's name and tagline, over its cover.
Column {
    id: root

    required property EditionView edition
    property real size: 112
    property bool showsTagline: true

    spacing: 10 * Theme.u

    component Line: Label {
        id: line

        property bool hasPlate

        width: parent.width
        face: Theme.bold

        // Dark enough for white text on any photo.
        Rectangle {
            z: -1
            x: -14 * Theme.u
            y: (line.height - height) / 2
            width: line.contentWidth - 2 * x
            height: Math.min(line.contentHeight, line.height) + 8 * Theme.u
            visible: line.hasPlate && line.text !== ""
            radius: 16 * Theme.u
            color: "#CC12293B"
        }
    }

    Line {
        objectName: "title"
        height: 1.27 * root.size * Theme.u
        hasPlate: root.edition.hasPhoto
        color: hasPlate ? "white" : root.edition.title
        text: root.edition.name
        size: root.size
        smallest: 0.35 * root.size
        face: Theme.display
    }
    Line {
        visible: root.showsTagline
        // Small, light letters would be lost where a night scene is lit.
        hasPlate: root.edition.hasPhoto || Qt.color(root.edition.title).hslLightness > 0.5
        color: hasPlate ? "white" : root.edition.title
        text: root.edition.tagline
        size: 24
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
    }
}
