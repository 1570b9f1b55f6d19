import QtQuick
import ".."

Text {
    property real size: 15
    property FontLoader face: Theme.regular
    // Shrinks to this size before it is cut short.
    property real smallest: size

    color: Theme.ink
    font.family: face.font.family
    font.weight: face.font.weight
    font.pixelSize: Theme.fontSize(size)
    minimumPixelSize: Theme.fontSize(smallest)
    fontSizeMode: smallest < size ? Text.Fit : Text.FixedSize
    textFormat: Text.PlainText
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
}
