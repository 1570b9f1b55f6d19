import QtQuick
import ".."
import "../controls"

// A name in as few lines as it can be read in. Words break at hyphens, hard or soft, and elsewhere only if they must.
Label {
    id: root

    required property var words
    // In units of the design.
    property real tallest: 60
    property real largest: Math.floor(15 * Math.min(Theme.textScale, 1.1))
    readonly property var fitted: fit(words, width / Theme.u - (width < 84 * Theme.u ? 2 : 6), ruler.font)

    function sizeFor(text: string, room: real): real {
        return Math.min(largest, Math.floor(room * 100 / ruler.advanceWidth(text)));
    }

    // The pieces of a word that is too long for one line, each with its hyphen.
    function pieces(word: string, room: real): var {
        const marked = word.replace(/-(?=.)/g, "-\n").replace(/\u00AD/g, "\u00AD\n").split("\n");
        return [].concat(...marked.map(piece => {
            const size = sizeFor(plain(piece), room);
            return size >= 10 ? [piece] : chop(Array.from(piece), Math.ceil(12 / Math.max(size, 1)));
        }));
    }

    // Into even parts, each if possible beginning with a consonant and a vowel.
    function chop(letters: var, count: int): var {
        const isVowel = at => /[aeiouyæøåäöé]/.test(letters[at] ?? "");
        const step = Math.ceil(letters.length / count), parts = [];
        let from = 0;
        for (let even = step; even < letters.length - 1; even += step) {
            const to = [even, even + 1, even - 1].find(at => at > from && !isVowel(at) && isVowel(at + 1)) ?? even;
            parts.push(letters.slice(from, to).join("") + "\u00AD");
            from = to;
        }
        return [...parts, letters.slice(from).join("")];
    }

    // A soft hyphen shows only at the end of a line.
    function plain(line: string): string {
        return line.replace(/\u00AD$/, "-").replace(/\u00AD/g, "");
    }

    function wrap(words: var, room: real, least: real): var {
        const lines = [];
        for (const word of words) {
            (sizeFor(plain(word), room) >= least ? [word] : pieces(word, room)).forEach((piece, number) => {
                const joined = lines.length ? lines[lines.length - 1] + (number ? "" : " ") + piece : "";
                if (joined && sizeFor(plain(joined), room) >= least)
                    lines[lines.length - 1] = joined;
                else
                    lines.push(piece);
            });
        }
        return lines.map(plain);
    }

    // The font is an argument only so that the binding follows it.
    function fit(words: var, room: real, font: font): var {
        let least = 13, lines = wrap(words, room, least);
        while (lines.length * least * 1.08 > tallest && least > 10)
            lines = wrap(words, room, --least);
        const most = Math.max(1, Math.floor(tallest / (least * 1.08)));
        if (lines.length > most)
            lines = [...lines.slice(0, most - 1), lines[most - 1].replace(/.$/u, "…")];
        const sizes = lines.map(line => sizeFor(line, room));
        const size = Math.min(lines.length > 1 ? largest - 1 : largest, Math.floor(tallest / lines.length / 1.08), ...sizes);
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
