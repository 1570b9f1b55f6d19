pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// What a card does, as a picture: coins that come or go, where the token goes, or the card that is kept.
Item {
    id: root

    required property ChildPicture picture
    required property PlayerView player
    readonly property bool movesMoney: picture.money !== Money.None
    readonly property bool movesToken: picture.look.name !== ""

    Purse { id: purse; width: 196 * Theme.u; height: root.height; visible: root.movesMoney; pile: root.picture.cash; player: root.player }
    MoneyFlow { x: purse.width + 12 * Theme.u; width: root.width - x - 30 * Theme.u; height: root.height; visible: root.movesMoney; picture: root.picture }
    Row {
        anchors.centerIn: parent
        visible: root.movesToken || String(root.picture.hintArt) !== ""
        spacing: 14 * Theme.u

        Picture { width: 80 * Theme.u; source: root.movesToken ? root.player.token : root.picture.hintArt }
        Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "arrow-right"; size: 44 }
        Picture { width: 80 * Theme.u; visible: !root.movesToken; source: root.player.token }
        Rectangle {
            width: 130 * Theme.u
            height: 84 * Theme.u
            visible: root.movesToken
            radius: 10 * Theme.u
            color: root.picture.look.colour

            Picture { anchors.fill: parent; anchors.margins: (root.picture.look.kind === Kind.Street ? 22 : 5) * Theme.u; source: root.picture.look.art }
        }
    }
}
