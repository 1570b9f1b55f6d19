import QtQuick
import ".."
import "../controls"
import "breaks.js" as Breaks

// A name in as few lines as it can be read in.
Label {
    id: root

    required property list<string> words
    // In units of the design.
    property real tallest: 60
    property real largest: Math.floor(15 * Math.min(Theme.textScale, 1.1))
    readonly property var fitted: fit(Array.from(words), width / Theme.u - (width < 84 * Theme.u ? 2 : 6), ruler.font)

    // The font is an argument only so that the binding follows it.
    function fit(words: var, room: real, font: font): var {
        const largest = root.largest;
        const mostPixels = text => Math.floor(room * Theme.u * 100 / ruler.advanceWidth(text));
        // The largest size that does not round up to more pixels than fit.
        return Breaks.fit(words, tallest, largest, text => Math.min(largest, Math.ceil((mostPixels(text) + 0.5) / Theme.u) - 1));
    }

    height: fitted.lines.length * lineHeight
    text: fitted.lines.join("\n")
    size: fitted.size
    growth: 1
    face: Theme.bold
    elide: Text.ElideNone
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignTop
    topPadding: -0.13 * size * Theme.u
    lineHeightMode: Text.FixedHeight
    lineHeight: 1.08 * size * Theme.u

    FontMetrics {
        id: ruler
        font.family: root.face.font.family
        font.weight: root.face.font.weight
        font.pixelSize: 100
    }
}
