pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Everyone on a crate as high as their place, with their award below it.
Item {
    id: root

    required property ResultView result
    property url backdrop
    // Left free at the foot.
    property real footRoom: 0
    readonly property int count: result.standings.count
    readonly property real pitch: Math.min(290 * Theme.u, (width - 24 * Theme.u) / Math.max(1, count))
    readonly property real awardHeight: (pitch < 200 * Theme.u ? 176 : 104) * Theme.u
    readonly property real floor: height - footRoom - awardHeight - 28 * Theme.u

    signal chosen(index: int)

    Rectangle { anchors.fill: parent; color: Theme.night }
    Scenery { width: root.width; height: root.floor; isBackdrop: true; source: root.backdrop }
    Rectangle { width: root.width; height: root.floor; color: Qt.alpha(Theme.night, 0.66) }
    Rectangle { y: root.floor - 6 * Theme.u; width: root.width; height: root.height - y; color: "#6E452B" }
    Repeater {
        model: ["pink", "blue", "orange"]

        Picture {
            required property string modelData
            required property int index

            x: [0.03, 0.18, 0.84][index] * root.width
            y: [150, 100, 130][index] * Theme.u
            width: [190, 110, 160][index] * Theme.u
            source: `../../resources/art/scenes/firework-${modelData}.svg`
        }
    }
    Label {
        objectName: "winner-title"
        x: 20 * Theme.u
        y: 8 * Theme.u
        width: root.width - 2 * x
        height: 104 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        text: root.result.title
        size: 76
        smallest: 18
        growth: 1
        face: Theme.display
        color: "white"
        wrapMode: Text.Wrap
    }
    Repeater {
        model: root.result.standings

        Standing {
            required property int index
            // The winner stands between the second and the third.
            readonly property int column: root.count > 2 && index < 2 ? 1 - index : index

            objectName: `standing-${index}`
            x: (root.width - root.count * root.pitch) / 2 + column * root.pitch + 4 * Theme.u
            y: 112 * Theme.u
            width: root.pitch - 8 * Theme.u
            height: root.floor + 12 * Theme.u + root.awardHeight - y
            awardHeight: root.awardHeight
            onActivated: root.chosen(index)
        }
    }
}
