import QtQuick
import ".."
import "../controls"

// Words on the large screen. They shrink to the smallest size that a room can read. If a line or a word is still too
// wide, it is drawn narrower, so that nothing is cut or broken.
Item {
    id: root

    property alias text: label.text
    property alias color: label.color
    property alias face: label.face
    property alias horizontalAlignment: label.horizontalAlignment
    property alias verticalAlignment: label.verticalAlignment
    // In pixels of the large screen's design.
    property real size: 36
    property bool wraps: false
    readonly property real inkWidth: text ? Math.min(width, label.contentWidth) : 0
    // On one line, at its full size.
    readonly property real naturalWidth: Math.ceil(widthOf(text, ruler.font) * label.font.pixelSize / Theme.smallestOnWall) + 2
    readonly property real leastWidth: 1 + (wraps ? Math.max(...text.split(" ").map(word => widthOf(word, ruler.font))) : widthOf(text, ruler.font))

    // The font is an argument only so that the binding follows it.
    function widthOf(words: string, font: font): real {
        return ruler.advanceWidth(words);
    }

    height: 1.37 * label.font.pixelSize

    FontMetrics { id: ruler; font.family: label.font.family; font.weight: label.font.weight; font.pixelSize: Theme.smallestOnWall }
    Label {
        id: label

        width: Math.max(root.width, root.leastWidth)
        height: root.height
        face: Theme.bold
        font.pixelSize: Math.max(Theme.smallestOnWall, Math.round(root.size * Theme.w))
        minimumPixelSize: Theme.smallestOnWall
        fontSizeMode: root.wraps ? Text.Fit : Text.HorizontalFit
        wrapMode: root.wraps ? Text.WordWrap : Text.NoWrap
        elide: root.wraps ? Text.ElideRight : Text.ElideNone
        lineHeight: root.wraps ? 0.9 : 1
        transform: Scale { xScale: Math.max(0, root.width) / label.width }
    }
}
