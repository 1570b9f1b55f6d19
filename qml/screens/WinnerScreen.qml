pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Rectangle {
    id: root

    required property ResultView result
    property url banner

    signal closed
    signal newGameWanted

    objectName: "winner"
    color: Qt.alpha(Theme.night, 0.62)

    Confetti { anchors.fill: parent }

    Panel {
        id: panel
        anchors.centerIn: parent
        width: 640 * Theme.u
        height: buttons.y + buttons.height + 20 * Theme.u
        radius: 22 * Theme.u

        Scenery {
            id: scene
            x: 10 * Theme.u
            y: x
            width: panel.width - 2 * x
            height: 132 * Theme.u
            source: root.banner
            drop: 30 * Theme.u
            radius: 14 * Theme.u
            surround: Theme.paper
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 66 * Theme.u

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

                Rectangle {
                    id: row

                    required property var modelData

                    width: title.width
                    height: 58 * Theme.u
                    radius: 13 * Theme.u
                    color: modelData.place === 1 ? Theme.lit : Theme.cream

                    Label { x: 16 * Theme.u; height: row.height; text: row.modelData.place; size: 22; face: Theme.heading }
                    Picture { x: 42 * Theme.u; y: 8 * Theme.u; width: 42 * Theme.u; source: row.modelData.token }

                    Column {
                        x: 94 * Theme.u
                        width: worth.x - x
                        anchors.verticalCenter: parent.verticalCenter

                        Label { width: parent.width; text: row.modelData.name; size: 19; face: Theme.bold }
                        Label { width: parent.width; visible: text !== ""; text: row.modelData.items; size: 13; color: Theme.mute }
                    }

                    Label { id: worth; x: row.width - width - 14 * Theme.u; height: row.height; text: row.modelData.worth; size: 21; face: Theme.black }
                }
            }
        }

        Row {
            id: buttons
            x: title.x
            y: standings.y + standings.height + 16 * Theme.u
            spacing: 10 * Theme.u

            Button {
                id: look
                objectName: "close"
                width: (title.width - buttons.spacing) / 2
                text: qsTr("See the board")
                icon: "eye"
                guarded: true
                onActivated: root.closed()
            }

            Button {
                objectName: "new_game"
                width: look.width
                text: qsTr("New game")
                icon: "play"
                color: Theme.deep
                guarded: true
                onActivated: root.newGameWanted()
            }
        }
    }
}
