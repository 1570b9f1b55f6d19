.pragma library

// Where the paddles and the lot go. A place is {x, y, side}: a paddle's middle, and the seat that it faces.

// Two paddles fit along each side, with the lot in the middle.
function ring(width, height, sides, largest, gap) {
    const depth = largest.height + gap;
    // Along the longer sides, a pair must keep clear of those at the ends.
    const paddle = Qt.size(Math.min(largest.width, Math.floor((Math.max(width, height) - 2 * depth - gap) / 2)), largest.height);
    const places = sides.map((side, index) => {
        if (side < 0)
            return null;
        const alone = sides.indexOf(side) === sides.lastIndexOf(side);
        // Clockwise, as the turn goes.
        const along = alone ? 0 : (sides.indexOf(side) === index ? 1 : -1) * (paddle.width + gap) / 2;
        const inset = paddle.height / 2;
        const [x, y] = [[width / 2 + along, height - inset], [inset, height / 2 + along],
                        [width / 2 - along, inset], [width - inset, height / 2 - along]][side];
        return {x, y, side};
    });
    const [bottom, left, top, right] = [0, 1, 2, 3].map(side => sides.includes(side) ? depth : 0);
    return {places, paddle, room: Qt.rect(left, top, width - left - right, height - top - bottom)};
}

// Rows from the bottom, with the lot above them.
function rows(width, height, sides, paddle, gap) {
    const count = sides.filter(side => side >= 0).length;
    const rowCount = Math.ceil(count / Math.floor((width + gap) / (paddle.width + gap) + 0.01));
    const columns = Math.ceil(count / rowCount);
    const top = height - rowCount * (paddle.height + gap);
    let placed = 0;
    const places = sides.map(side => {
        if (side < 0)
            return null;
        const row = Math.floor(placed / columns), column = placed++ % columns;
        const inRow = Math.min(columns, count - row * columns);
        return {x: width / 2 + (column - (inRow - 1) / 2) * (paddle.width + gap),
                y: top + gap + row * (paddle.height + gap) + paddle.height / 2,
                side: side === 2 ? 2 : 0};
    });
    return {places, paddle, room: Qt.rect(0, 0, width, top)};
}

// `sides` has each player's seat, or -1 for one who has no paddle.
function arrange(width, height, sides, paddle, gap, turnsToSeats) {
    const fitsRing = turnsToSeats && sides.every(side => side < 0 || sides.filter(other => other === side).length <= 2);
    const facing = turnsToSeats ? sides : sides.map(side => Math.min(side, 0));
    return (fitsRing ? ring : rows)(width, height, facing, paddle, gap);
}
