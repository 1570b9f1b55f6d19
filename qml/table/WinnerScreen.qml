pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Rectangle {
    id: root

    required property ResultView result
    property url banner
    // The row whose worth is shown item by item.
    property int chosen: 0
    readonly property bool tall: height > width

    signal closed
    signal newGameWanted
    signal rematchWanted
    signal storyWanted

    objectName: "winner"
    color: Qt.alpha(Theme.night, 0.62)

    Confetti { anchors.fill: parent }

    Panel {
        id: panel
        anchors.centerIn: parent
        width: (root.tall ? 640 : 900) * Theme.u
        height: buttons.y + buttons.height + 20 * Theme.u
        radius: 22 * Theme.u

        Scenery {
            id: scene
            x: 10 * Theme.u
            y: x
            width: panel.width - 2 * x
            height: 170 * Theme.u
            source: root.banner
            // Keeps the towers of the covers whole.
            drop: 0.062 * width
            radius: 14 * Theme.u
            surround: Theme.paper
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 74 * Theme.u

            Repeater {
                model: root.result.tokens

                Picture {
                    required property string modelData

                    width: Math.min(116 * Theme.u, scene.width / root.result.tokens.length)
                    source: modelData
                }
            }
        }

        Label {
            id: title
            objectName: "winner-title"
            x: 20 * Theme.u
            y: 184 * Theme.u
            width: panel.width - 2 * x
            height: 64 * Theme.u
            horizontalAlignment: Text.AlignHCenter
            text: root.result.title
            size: 44
            smallest: 18
            face: Theme.display
            wrapMode: Text.Wrap
        }

        Column {
            id: standings
            x: title.x
            y: title.y + title.height + 4 * Theme.u
            spacing: 6 * Theme.u

            Repeater {
                model: root.result.standings

                Standing {
                    required property int index

                    objectName: `standing-${index}`
                    width: root.tall ? title.width : 480 * Theme.u
                    chosen: index === root.chosen
                    onActivated: root.chosen = index
                }
            }
        }
        WorthList {
            id: worth

            x: root.tall ? title.x : standings.x + standings.width + 12 * Theme.u
            y: root.tall ? standings.y + standings.height + 12 * Theme.u : standings.y
            width: title.x + title.width - x
            height: 6 * Theme.target(58) + 30 * Theme.u
            standing: root.result.standings.all[root.chosen] ?? null
        }
        Row {
            id: buttons
            x: title.x
            y: worth.y + worth.height + 16 * Theme.u
            spacing: 10 * Theme.u

            Button {
                id: look
                objectName: "close"
                width: (title.width - 3 * buttons.spacing) / 4
                text: qsTr("See the board")
                icon: root.tall ? "" : "eye"
                isDefault: true
                dismisses: true
                onActivated: root.closed()
            }

            Button { objectName: "open_story"; width: look.width; text: qsTr("The story"); icon: root.tall ? "" : "chart-line"; dismisses: true; onActivated: root.storyWanted() }
            Button { objectName: "new_game"; width: look.width; text: qsTr("New game"); icon: root.tall ? "" : "plus"; guarded: true; onActivated: root.newGameWanted() }
            Button { objectName: "rematch"; width: look.width; text: qsTr("Rematch"); icon: root.tall ? "" : "rotate-ccw"; color: Theme.deep; guarded: true; onActivated: root.rematchWanted() }
        }
    }
}
