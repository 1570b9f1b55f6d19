import QtQuick
import ".."
import "../controls"

// A name in as few lines as it can be read in. Words break only where the edition has put soft hyphens.
Label {
    id: root

    required property var words
    property real largest: Math.floor(15 * Math.min(Theme.textScale, 1.1))
    readonly property var fitted: fit(words, width / Theme.u - (width < 84 * Theme.u ? 2 : 6), ruler.font)

    function sizeFor(text: string, room: real): real {
        return Math.min(largest, Math.floor(room * 100 / ruler.advanceWidth(text)));
    }

    // The font is an argument only so that the binding follows it.
    function fit(words: var, room: real, font: font): var {
        const whole = words.map(word => word.replace(/\u00AD/g, ""));
        const lines = [];
        const add = (part, joint) => {
            const joined = lines.length ? lines[lines.length - 1].replace(/-$/, joint ? "-" : "") + joint + part : "";
            if (joined && sizeFor(joined, room) >= 13)
                lines[lines.length - 1] = joined;
            else
                lines.push(part);
        };
        words.forEach((word, index) => {
            const parts = sizeFor(whole[index], room) >= 13 ? [whole[index]] : word.split("\u00AD");
            parts.forEach((part, number) => add(part + (number < parts.length - 1 ? "-" : ""), number ? "" : " "));
        });
        const size = Math.min(lines.length > 1 ? largest - 1 : largest, ...lines.map(line => sizeFor(line, room)));
        return {lines, size: Math.max(size, 8)};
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
