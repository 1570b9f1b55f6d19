pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// One side of a swap: whose things they are, the things, and who would get them.
Rectangle {
    id: root

    required property Bundle bundle
    readonly property bool hasMoney: bundle.money.amount !== ""

    radius: 14 * Theme.u
    color: Theme.cream

    Picture { id: giver; x: 8 * Theme.u; y: (root.height - height) / 2; width: 56 * Theme.u; source: root.bundle.giverToken }
    Row {
        id: things

        readonly property real share: (arrow.x - x - (card.visible ? card.width : 0)) / (root.hasMoney && deeds.visible ? 2 : 1)

        x: giver.x + giver.width + 6 * Theme.u
        y: 6 * Theme.u

        Pieces { id: deeds; width: things.share; height: root.height - 2 * things.y; visible: root.bundle.deeds.count > 0; largest: 66 * Theme.u; areLoose: true; model: root.bundle.deeds }
        Picture { id: card; width: 52 * Theme.u; height: deeds.height; visible: root.bundle.hasCard; source: Theme.releaseCard }
        CoinPile { width: things.share; height: deeds.height; visible: root.hasMoney; pile: root.bundle.money }
    }
    Pictogram { id: arrow; x: receiver.x - width - 2 * Theme.u; y: (root.height - height) / 2; name: "arrow-right"; size: 36 }
    Picture { id: receiver; x: root.width - width - 8 * Theme.u; y: giver.y; width: 72 * Theme.u; height: giver.height; source: root.bundle.receiverToken }
}
