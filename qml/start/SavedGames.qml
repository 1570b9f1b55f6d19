pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The unfinished games, the latest first.
Item {
    id: root

    property alias games: list.model

    signal resumed(index: int)
    signal newGameWanted

    PanelHeading { id: heading; title: qsTr("Welcome back"); detail: qsTr("The game is just as you left it.") }

    Scroller {
        id: list
        anchors.top: heading.bottom
        anchors.bottom: fresh.top
        anchors.bottomMargin: 12 * Theme.u
        width: parent.width
        spacing: 8 * Theme.u

        delegate: Rectangle {
            id: game

            required property SavedGameRow modelData
            required property int index
            readonly property bool latest: index === 0
            readonly property real inset: 12 * Theme.u

            width: list.width
            height: latest ? standings.y + standings.height + resume.height + 2 * inset : Math.max(standings.height, resume.height) + 2 * inset
            radius: 16 * Theme.u
            color: Theme.cream

            Column {
                id: standings
                x: game.inset
                y: game.inset
                width: game.width - 2 * x - (game.latest ? 0 : resume.width + x)
                spacing: game.latest ? 6 * Theme.u : 0

                Repeater {
                    model: game.latest ? game.modelData.players : null

                    Item {
                        id: player

                        required property SavedPlayerRow modelData

                        width: standings.width
                        height: 44 * Theme.u

                        Picture { width: player.height; source: player.modelData.token }
                        Label { x: 56 * Theme.u; width: cash.x - x; height: player.height; text: player.modelData.name; size: 21; face: Theme.bold }
                        Label { id: cash; x: player.width - width - 4 * Theme.u; height: player.height; text: player.modelData.cash; size: 21; face: Theme.black }
                    }
                }

                Label { width: parent.width; visible: !game.latest; text: game.modelData.names; size: 17; wrapMode: Text.Wrap; face: Theme.bold }
                Label { width: parent.width; text: game.modelData.detail; size: 14; color: Theme.mute }
            }

            Button {
                id: resume
                objectName: game.latest ? "resume" : `resume-${game.index}`
                x: game.width - width - game.inset
                y: game.height - height - game.inset
                width: game.latest ? game.width - 2 * game.inset : 140 * Theme.u
                height: Theme.target(game.latest ? 72 : 56)
                text: qsTr("Continue")
                icon: game.latest ? "play" : ""
                size: game.latest ? 24 : 17
                color: game.latest ? Theme.deep : Theme.paper
                isDefault: game.latest
                onActivated: root.resumed(game.index)
            }
        }
    }

    Button {
        id: fresh
        objectName: "new_game"
        anchors.bottom: parent.bottom
        width: parent.width
        height: 72 * Theme.u
        text: qsTr("New game")
        icon: "plus"
        size: 24
        onActivated: root.newGameWanted()
    }
}
