.pragma library

// Breaks a name into lines: at spaces and hyphens, hard or soft, and elsewhere only if it must.
// `sizeFor` gives the largest font size at which a text fits on one line.

const SOFT = "\u00AD";
const VOWELS = "aeiouyæøåäöé";
const LEADING = 1.08;
const GOOD_SIZE = 13, POOR_SIZE = 10, SMALLEST_SIZE = 8;

// A soft hyphen shows only at the end of a line.
function plain(line) {
    return line.split(SOFT).join("") + (line.endsWith(SOFT) ? "-" : "");
}

// Into even parts, each if possible beginning with a consonant and a vowel.
function chop(letters, count) {
    const isVowel = at => at < letters.length && VOWELS.includes(letters[at]);
    const step = Math.ceil(letters.length / count), parts = [];
    let from = 0;
    for (let even = step; even < letters.length - 1; even += step) {
        const to = [even, even + 1, even - 1].find(at => at > from && !isVowel(at) && isVowel(at + 1)) ?? even;
        parts.push(letters.slice(from, to).join("") + SOFT);
        from = to;
    }
    return parts.concat(letters.slice(from).join(""));
}

function pieces(word, sizeFor) {
    const marked = word.split("-").join("-\n").split(SOFT).join(SOFT + "\n").split("\n").filter(Boolean);
    return marked.reduce((all, piece) => {
        const size = sizeFor(plain(piece));
        return all.concat(size >= POOR_SIZE ? piece : chop(Array.from(piece), Math.ceil(12 / Math.max(size, 1))));
    }, []);
}

function wrap(words, least, sizeFor) {
    const lines = [];
    words.forEach(word => {
        (sizeFor(plain(word)) >= least ? [word] : pieces(word, sizeFor)).forEach((piece, number) => {
            const joined = lines.length ? lines[lines.length - 1] + (number ? "" : " ") + piece : "";
            if (joined && sizeFor(plain(joined)) >= least)
                lines[lines.length - 1] = joined;
            else
                lines.push(piece);
        });
    });
    return lines.map(plain);
}

function fit(words, tallest, largest, sizeFor) {
    const whole = plain(words.join(" ")), onOneLine = sizeFor(whole);
    if (onOneLine >= GOOD_SIZE)
        return {lines: [whole], size: onOneLine};
    // A square has no room until it has been laid out, and breaking every name into letters then is costly.
    if (onOneLine < 0 || tallest < SMALLEST_SIZE)
        return {lines: [whole], size: largest};
    let least = GOOD_SIZE, lines = wrap(words, least, sizeFor);
    while (lines.length * least * LEADING > tallest && least > POOR_SIZE)
        lines = wrap(words, --least, sizeFor);
    const most = Math.max(1, Math.floor(tallest / (least * LEADING)));
    if (lines.length > most)
        lines = lines.slice(0, most - 1).concat(Array.from(lines[most - 1]).slice(0, -1).join("") + "…");
    const limits = [lines.length > 1 ? largest - 1 : largest, Math.floor(tallest / lines.length / LEADING)];
    return {lines, size: Math.max(Math.min(...limits, ...lines.map(sizeFor)), SMALLEST_SIZE)};
}
