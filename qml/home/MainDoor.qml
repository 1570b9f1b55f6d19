pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The home screen's large button. It goes on with the saved game, or with none it leads to a new one.
Button {
    id: root

    required property HomeView view
    // It has been pressed, and the program is still loading.
    property bool isAwaited: false
    readonly property real inset: 22 * Theme.u

    height: 168 * Theme.u
    radius: 20 * Theme.u
    color: isAwaited ? Theme.lit : Theme.paper
    isDefault: true
    Accessible.name: `${heading.text}. ${view.progress}`

    Picture { id: dice; x: root.inset; y: (root.height - height) / 2; width: 88 * Theme.u; visible: !root.view.hasGame; source: visible ? "../../resources/art/start/door-new.svg" : "" }
    Label {
        id: heading

        x: root.inset + (dice.visible ? dice.width + 14 * Theme.u : 0)
        y: root.view.hasGame ? 8 * Theme.u : (root.height - height) / 2
        width: root.view.hasGame ? 226 * Theme.u : disc.x - x - 8 * Theme.u
        height: 60 * Theme.u
        text: root.view.hasGame ? qsTr("Continue") : qsTr("New game")
        size: 44
        smallest: 30
        growth: 1
        face: Theme.display
    }
    Label {
        x: heading.x + heading.width + 8 * Theme.u
        y: 10 * Theme.u
        width: root.width - x - 12 * Theme.u
        height: 44 * Theme.u
        visible: root.view.hasGame
        text: root.view.progress
        size: 15
        smallest: 13
        color: Theme.mute
    }
    Row {
        id: players

        readonly property int count: root.view.players.count
        readonly property real share: Math.min(92 * Theme.u, (disc.x - x - 4 * Theme.u) / Math.max(count, 1))

        x: 10 * Theme.u
        y: 74 * Theme.u

        Repeater {
            model: root.view.players

            Item {
                id: player

                required property HomePlayerRow modelData

                width: players.share
                height: 86 * Theme.u

                Rectangle { anchors.fill: token; anchors.margins: -4 * Theme.u; visible: player.modelData.isNext; radius: width / 2; color: Theme.gold }
                Picture { id: token; x: (player.width - width) / 2; y: (58 * Theme.u - height) / 2; width: Math.min(58 * Theme.u, player.width - 10 * Theme.u); source: player.modelData.token }
                Label {
                    x: 2 * Theme.u
                    y: 63 * Theme.u
                    width: player.width - 2 * x
                    height: 22 * Theme.u
                    // A name that has no room is left to its token.
                    opacity: truncated ? 0 : 1
                    horizontalAlignment: Text.AlignHCenter
                    text: player.modelData.name
                    smallest: 13
                    face: Theme.bold
                }
            }
        }
    }
    Rectangle {
        id: disc

        x: root.width - width - 18 * Theme.u
        y: root.view.hasGame ? 58 * Theme.u : (root.height - root.lip - height) / 2
        width: 96 * Theme.u
        height: width
        radius: width / 2
        color: Theme.deep

        Pictogram { anchors.centerIn: parent; name: root.isAwaited ? "hourglass" : "play"; size: 40; color: "white" }
    }
}
