.pragma library

// Sets lists of chips in lines, like words, at the largest font size at which all the lists fit together.

// In font sizes.
const TIGHTEST_LINE = 1.42, LOOSEST_LINE = 2.6, MOST_STRETCH = 4;

// Gives each chip's {x, line, width}. The chips of a line share what is left of it, on the last line only up to a point.
function set(widths, room, mostStretch) {
    const sum = line => line.reduce((all, width) => all + width, 0);
    const lines = [];
    for (const width of widths) {
        if (lines.length && sum(lines[lines.length - 1]) + width <= room)
            lines[lines.length - 1].push(width);
        else
            lines.push([width]);
    }
    const places = [];
    lines.forEach((line, number) => {
        const stretch = Math.min(number < lines.length - 1 ? Infinity : mostStretch, (room - sum(line)) / line.length);
        line.forEach((width, at) => places.push({x: sum(line.slice(0, at)) + at * stretch, line: number, width: width + stretch}));
    });
    return {places, lines: lines.length};
}

// `lists` has the chips' widths in font sizes. At the smallest size, a chip is cut to half a line.
function fit(lists, width, height, largest, smallest) {
    for (let size = largest; ; size--) {
        const widest = size > smallest ? width : Math.floor(width / 2);
        const sets = lists.map(list => set(list.map(each => Math.min(widest, each * size)), width, MOST_STRETCH * size));
        const pitch = Math.min(LOOSEST_LINE * size, height / Math.max(1, sets.reduce((all, each) => all + each.lines, 0)));
        const isWhole = lists.every(list => list.every(each => each * size <= width));
        if ((isWhole && pitch >= TIGHTEST_LINE * size) || size <= smallest)
            return {size, pitch, sets};
    }
}
