pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../story"

// A game on the large screen: the decision in the sky, a close-up on the pier, and the race and a map below.
Item {
    id: root

    required property BroadcastView broadcast
    readonly property bool showsPlace: broadcast.stage === Stage.Place
    readonly property bool isOnASheet: broadcast.stage === Stage.Standings || broadcast.stage === Stage.Chart

    Harbour { id: harbour; anchors.fill: parent }
    Item {
        anchors.fill: parent
        visible: !root.isOnASheet

        WallSky { width: harbour.width; height: root.broadcast.stage === Stage.Pier || root.showsPlace ? harbour.horizon : stage.y; sky: root.broadcast.sky }
        WallPier {
            y: harbour.horizon
            width: harbour.width
            height: harbour.pierTop - y
            visible: root.broadcast.stage === Stage.Pier
            board: root.broadcast.board
            square: root.broadcast.square
            token: root.broadcast.token
            dice: root.broadcast.dice
        }
        Loader {
            id: stage

            x: harbour.margin
            y: 266 * Theme.w
            width: harbour.width - 2 * x
            height: harbour.pierTop - y
            sourceComponent: root.broadcast.stage === Stage.Trade ? trade : root.broadcast.stage === Stage.Poster ? poster : null
        }
        Loader {
            x: 28 * Theme.w
            y: harbour.horizon + 8 * Theme.w
            width: harbour.width - 2 * x
            height: harbour.height - y - x
            active: root.showsPlace
            sourceComponent: Rectangle {
                radius: 24 * Theme.w
                color: Theme.paper

                WallPlace { anchors.fill: parent; anchors.margins: 24 * Theme.w; place: root.broadcast.place }
            }
        }
        WallRace { visible: !root.showsPlace; x: harbour.margin; y: harbour.waterTop + 4 * Theme.w; width: map.x - x - 30 * Theme.w; height: harbour.height - y - 10 * Theme.w; broadcast: root.broadcast }
        WallMap {
            id: map

            x: harbour.width - width - harbour.margin + 12 * Theme.w
            y: harbour.waterTop + 22 * Theme.w
            width: (harbour.isNarrow ? 480 : 616) * Theme.w
            height: harbour.height - y - 22 * Theme.w
            visible: !root.showsPlace
            board: root.broadcast.board
            square: root.broadcast.square
            caption: root.broadcast.clock
            footnote: root.broadcast.thinking
        }
    }
    Loader {
        anchors.fill: parent
        active: root.isOnASheet
        sourceComponent: WallSheet {
            title: root.broadcast.sky.sentence

            Loader { anchors.fill: parent; sourceComponent: root.broadcast.stage === Stage.Chart ? chart : standings }
        }
    }
    Picture { x: root.width - width; width: 460 * Theme.w; height: width * 96 / 460; visible: root.broadcast.isFestive; z: 1; y: -28 * Theme.w; source: "../../resources/art/scenes/bunting-bold.svg" }

    Component { id: trade; WallTrade { broadcast: root.broadcast } }
    Component { id: poster; WallPoster { poster: root.broadcast.poster } }
    Component { id: standings; WallStandings { broadcast: root.broadcast } }
    Component { id: chart; Curves { chart: root.broadcast.worth; size: 34 * Theme.w / Theme.u } }
}
