import QtQuick
import Kleppesto
import ".."
import "../controls"

// A player, and two lines about them.
Item {
    id: root

    required property AudienceView audience
    readonly property PlayerView player: audience.board.players[audience.player]

    height: 104 * Theme.u

    Rectangle {
        id: banner

        width: 170 * Theme.u
        height: root.height
        radius: 12 * Theme.u
        color: root.player.colour

        Picture { anchors.horizontalCenter: parent.horizontalCenter; y: 5 * Theme.u; width: 62 * Theme.u; source: root.player.token }
        Label { objectName: "turn"; x: 4 * Theme.u; y: 66 * Theme.u; width: banner.width - 2 * x; height: 36 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.player.name; size: 27; growth: 1; face: Theme.heading; color: "white" }
    }
    Label {
        id: headline

        objectName: "headline"
        x: banner.width + 14 * Theme.u
        width: root.width - x
        height: root.audience.detail ? 60 * Theme.u : root.height
        text: root.audience.headline
        size: 42
        smallest: 26
        growth: 1
        face: Theme.heading
    }
    Label { objectName: "detail"; x: headline.x; y: headline.height; width: headline.width; height: 42 * Theme.u; text: root.audience.detail; size: 30; smallest: 26; growth: 1; face: Theme.bold }
}
