pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"
import "../scenes"
import "../story"
import "../table"

// The whole game for an audience. No text is under 26 units, which at 1920 x 1080 gives capitals of 24 pixels.
Item {
    id: root

    required property TableView view
    property alias takesTaps: board.enabled
    readonly property AudienceView audience: view.audience

    objectName: "audience"

    Item {
        anchors.fill: parent
        visible: !podium.active

        Item {
            id: centre

            x: board.centre.x + 3 * Theme.u
            y: board.centre.y + 3 * Theme.u
            width: board.centre.width - 6 * Theme.u
            height: board.centre.height - 6 * Theme.u

            Scenery { anchors.fill: parent; isBackdrop: true; radius: 14 * Theme.u; source: Theme.edition.centre }
            Panel {
                objectName: "sheet"
                anchors.fill: parent
                anchors.margins: board.lane
                visible: !scene.visible

                Loader {
                    anchors.fill: parent
                    anchors.margins: 10 * Theme.u
                    sourceComponent: [game, standings, chart, square, estate, briefing][root.audience.spotlight]
                }
            }
        }
        Board {
            id: board

            anchors.fill: parent
            view: root.audience.board
            enabled: false
            isLarge: true
            lane: 42 * Theme.u
            onTapped: square => root.view.toggleDeed(square)
        }
        SceneFrame { id: scene; anchors.fill: centre; scene: root.audience.scene }
    }
    Loader {
        id: podium

        anchors.fill: parent
        active: root.audience.result.present
        enabled: false
        sourceComponent: Podium { result: root.audience.result; backdrop: Theme.edition.centre; isLarge: true }
    }

    Component { id: game; AudienceGame { audience: root.audience; clock: root.view.clock } }
    Component { id: standings; AudienceStandings { audience: root.audience; size: 40 } }
    Component { id: chart; Curves { chart: root.audience.worth; size: 26 } }
    Component { id: square; AudienceSquare { deed: root.audience.deed } }
    Component { id: estate; AudienceEstate { audience: root.audience } }
    Component {
        id: briefing

        Item {
            Label { id: story; objectName: "detail"; x: 16 * Theme.u; width: parent.width - 2 * x; height: 0.6 * parent.height; text: root.audience.detail; size: 34; smallest: 26; face: Theme.bold; wrapMode: Text.Wrap }
            Label { objectName: "headline"; x: story.x; y: story.height; width: story.width; height: parent.height - y; text: root.audience.headline; size: 48; smallest: 26; face: Theme.heading; color: Theme.bad; wrapMode: Text.Wrap }
        }
    }
}
