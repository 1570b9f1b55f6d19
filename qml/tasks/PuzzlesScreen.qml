pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../start"

// All the puzzles, from easy to hard.
Item {
    id: root

    required property PuzzlesView view
    readonly property bool tall: height > width
    readonly property real margin: 24 * Theme.u

    focus: true
    Keys.onEscapePressed: view.close()

    Shore { anchors.fill: parent; waterline: 0.72 * root.height }
    Pill { id: back; objectName: "back"; x: root.margin; y: 16 * Theme.u; text: qsTr("Back"); icon: "arrow-left"; onActivated: root.view.close() }
    Pill { objectName: "solver"; x: root.width - width - root.margin; y: back.y; visible: text !== ""; text: root.view.solver; icon: "users"; onActivated: root.view.askForSolver() }
    Label { id: title; x: 0.25 * root.width; y: (root.tall ? 76 : 4) * Theme.u; width: 0.5 * root.width; height: 72 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: qsTr("Puzzles"); size: 54; smallest: 34; growth: 1; face: Theme.display }
    Label { id: progress; objectName: "progress"; y: title.y + title.height; width: root.width; height: 30 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.view.progress; size: 20; face: Theme.bold }
    Grid {
        id: tiles

        x: root.margin
        y: progress.y + progress.height + 10 * Theme.u
        columns: root.tall ? 4 : 6
        spacing: 10 * Theme.u

        Repeater {
            model: root.view.puzzles

            Button {
                id: tile

                required property PuzzleRow modelData
                required property int index

                objectName: `puzzle-${index}`
                width: (root.width - 2 * root.margin + tiles.spacing) / tiles.columns - tiles.spacing
                height: (root.height - tiles.y - root.margin + tiles.spacing) / Math.ceil(root.view.puzzles.count / tiles.columns) - tiles.spacing
                radius: 16 * Theme.u
                color: modelData.isSolved ? Theme.lit : Theme.paper
                Accessible.name: [modelData.title, modelData.isSolved ? qsTr("Solved") : ""].join(". ")
                onActivated: root.view.openPuzzle(modelData.key)

                Picture { id: art; x: (tile.width - width) / 2; y: 10 * Theme.u; width: 84 * Theme.u; height: name.y - y; source: tile.modelData.art }
                Label { id: name; x: 6 * Theme.u; y: marks.y - height; width: tile.width - 2 * x; height: 50 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: tile.modelData.title; size: 19; smallest: 13; lineHeight: 0.85; face: Theme.heading; wrapMode: Text.WordWrap }
                Row {
                    id: marks

                    x: (tile.width - width) / 2
                    y: tile.height - height - 10 * Theme.u

                    Repeater {
                        model: tile.modelData.difficulty

                        Picture { width: 24 * Theme.u; source: "../../resources/art/rivals/starfish.svg" }
                    }
                }
                Badge { x: tile.width - width - 8 * Theme.u; y: 8 * Theme.u; scale: 1.3; icon: tile.modelData.isSolved ? "check" : ""; color: Theme.good }
            }
        }
    }
}
