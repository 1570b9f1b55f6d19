import QtQuick
import ".."

Text {
    property real size: 15
    property FontLoader face: Theme.regular
    // Shrinks to this size before it is cut short.
    property real smallest: size

    // With larger text it grows as far as its room allows.
    property real growth: Theme.textScale

    color: Theme.ink
    font.family: face.font.family
    font.weight: face.font.weight
    font.pixelSize: Theme.fontSize(size * growth)
    minimumPixelSize: Theme.fontSize(smallest)
    fontSizeMode: smallest < size * growth ? Text.Fit : Text.FixedSize
    textFormat: Text.PlainText
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    Accessible.ignored: text === ""
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    verticalAlignment: Text.AlignVCenter
}
