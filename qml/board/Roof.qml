import QtQuick
import QtQuick.Shapes
import ".."
import "../controls"

// A planked gable whose peak points away from the given side.
Drawing {
    id: root

    property color color
    property int side: 0
    property real rise: 10 * Theme.u
    property real trim: 2 * Theme.u
    property color trimColor: Theme.paper
    readonly property real span: side % 2 ? height : width
    readonly property real depth: side % 2 ? width : height

    // From a distance along the eaves and down from the peak, to the item's own coordinates.
    function at(along: real, down: real): point {
        const [x, y] = [[along, down], [width - down, along], [along, height - down], [down, along]][side];
        return Qt.point(x, y);
    }

    function ridge(along: real): real {
        return trim / 2 + rise * Math.abs(2 * along / span - 1);
    }

    function planks(): var {
        const count = Math.max(2, 2 * Math.round(span / (22 * Theme.u)) + 1);
        return Array.from({length: count - 1}, (_, index) => (index + 1) * span / count)
                    .map(along => [at(along, ridge(along)), at(along, depth)]);
    }

    readonly property list<point> eaves: [0, span / 2, span].map(along => at(along, ridge(along)))

    ShapePath {
        strokeWidth: -1
        fillColor: root.color
        PathPolyline { path: [root.at(0, root.depth), ...root.eaves, root.at(root.span, root.depth)] }
    }

    ShapePath {
        strokeColor: Qt.alpha(Theme.ink, 0.09)
        strokeWidth: Theme.u
        capStyle: ShapePath.FlatCap
        fillColor: "transparent"
        PathMultiline { paths: root.span > 0 ? root.planks() : [] }
    }

    ShapePath {
        strokeColor: root.trimColor
        strokeWidth: root.trim || -1
        capStyle: ShapePath.FlatCap
        fillColor: "transparent"
        PathPolyline { path: [...root.eaves] }
    }
}
