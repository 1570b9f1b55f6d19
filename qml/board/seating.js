.pragma library

// Places boxes along the edge of an area: each as near as it can get to where it wants to be,
// clear of the obstacles and of those placed before it.

function overlaps(one, other, gap) {
    return one.x < other.x + other.width + gap && other.x < one.x + one.width + gap
        && one.y < other.y + other.height + gap && other.y < one.y + one.height + gap;
}

// Where box number `index` of `count` on a side wants its corner. Sides count clockwise from the bottom.
function wish(area, box, index, count) {
    const freeX = area.width - box.width, freeY = area.height - box.height;
    // Seats follow the turn clockwise, but a row that everyone reads goes from left to right.
    const share = ((box.side < 2 && !box.inRow ? count - 1 - index : index) + 0.5) / count;
    const along = (length, size) => Math.max(0, Math.min(length - size, share * length - size / 2));
    const x = box.side % 2 ? (box.side === 1 ? 0 : freeX) : along(area.width, box.width);
    const y = box.side % 2 ? along(area.height, box.height) : (box.side === 2 ? 0 : freeY);
    return {x: area.x + x, y: area.y + y};
}

// Sliding along one's own edge is better than leaving it.
function distance(box, spot, wanted) {
    const across = Math.abs(spot.x - wanted.x), down = Math.abs(spot.y - wanted.y);
    return box.side % 2 ? 3 * across + down : across + 3 * down;
}

function nearestFree(area, box, wanted, taken, gap) {
    const right = area.x + area.width - box.width, bottom = area.y + area.height - box.height;
    const xs = [wanted.x, area.x, right], ys = [wanted.y, area.y, bottom];
    for (const other of taken) {
        xs.push(other.x - gap - box.width - 0.5, other.x + other.width + gap + 0.5);
        ys.push(other.y - gap - box.height - 0.5, other.y + other.height + gap + 0.5);
    }
    let best = {x: wanted.x, y: wanted.y, width: box.width, height: box.height, isCramped: true}, least = Infinity;
    for (const x of xs.filter(x => x >= area.x && x <= right)) {
        for (const y of ys.filter(y => y >= area.y && y <= bottom)) {
            const spot = {x, y, width: box.width, height: box.height};
            const cost = distance(box, spot, wanted);
            if (cost < least && !taken.some(other => overlaps(spot, other, gap)))
                [best, least] = [spot, cost];
        }
    }
    return best;
}

function placeAll(area, boxes, obstacles, gap, wishOf) {
    const taken = obstacles.slice();
    return boxes.map(box => {
        const spot = box && nearestFree(area, box, wishOf(box), taken, gap);
        if (spot)
            taken.push(spot);
        return spot;
    });
}

// A box is {side, width, height, inRow}, or null for one that is not shown.
function arrange(area, boxes, obstacles, gap) {
    const atSeat = box => {
        const neighbours = boxes.filter(other => other && other.side === box.side);
        return wish(area, box, neighbours.indexOf(box), neighbours.length);
    };
    const fits = spots => !spots.some(spot => spot && spot.isCramped);
    const atSeats = placeAll(area, boxes, obstacles, gap, atSeat);
    if (fits(atSeats))
        return atSeats;
    // The upright boxes are the hardest to find room for, so they choose first.
    const order = [...boxes.filter(box => box && box.side % 2), ...boxes.filter(box => box && box.side % 2 === 0)];
    const inOrder = wishOf => {
        const spots = placeAll(area, order, obstacles, gap, wishOf);
        return boxes.map(box => box && spots[order.indexOf(box)]);
    };
    // Packed from a corner, they waste no room between them.
    const packed = placeAll(area, boxes, obstacles, gap, () => area);
    const alongOwnEdge = box => box.side % 2 ? {x: atSeat(box).x, y: area.y} : {x: area.x, y: atSeat(box).y};
    return [inOrder(atSeat), inOrder(alongOwnEdge)].find(fits) ?? packed;
}

// Puts each box next to its own spot. Most of the time there are none, and then the obstacles are not asked for.
function beside(area, spots, boxes, obstaclesOf, gap) {
    if (!boxes.some(box => box))
        return [];
    return placeAll(area, boxes, [...spots, ...obstaclesOf()], gap, box => {
        const own = spots[boxes.indexOf(box)] ?? {x: 0, y: 0, width: 0, height: 0};
        return {x: own.x + (own.width - box.width) / 2, y: own.y + (own.height - box.height) / 2};
    });
}
