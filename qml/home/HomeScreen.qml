pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The front door: the cover, the game to go on with, and a few buttons on its sky and water.
Item {
    id: root

    required property HomeView view
    readonly property bool tall: height > width
    readonly property real margin: 28 * Theme.u

    // The cover comes a moment after the first frame.
    Rectangle { anchors.fill: parent; visible: !cover.isReady; color: Qt.color(Theme.edition.title).hslLightness < 0.5 ? Theme.mist : Theme.deep }
    Scenery { id: cover; anchors.fill: parent; isBackdrop: true; source: root.tall ? Theme.edition.centreTall : Theme.edition.cover }
    CoverTitle {
        x: (root.tall ? 44 : 58) * Theme.u
        y: (root.tall ? 84 : 24) * Theme.u
        width: (root.tall ? root.width - x : pills.x - 24 * Theme.u) - x
        edition: Theme.edition
    }
    Row {
        id: pills

        x: root.width - width - root.margin
        y: 16 * Theme.u
        spacing: 8 * Theme.u

        Pill { objectName: "choose_language"; text: root.view.language; icon: root.view.awaited === Door.Language ? "hourglass" : "globe"; Accessible.name: `${qsTr("Language")}: ${text}`; onActivated: root.view.openDoor(Door.Language) }
        Pill { objectName: "settings"; text: qsTr("Settings"); icon: root.view.awaited === Door.Settings ? "hourglass" : "settings"; onActivated: root.view.openDoor(Door.Settings) }
        Pill { objectName: "more"; text: qsTr("More"); icon: root.view.awaited === Door.More ? "hourglass" : "layout-grid"; onActivated: root.view.openDoor(Door.More) }
    }
    Column {
        id: doors

        // From 0 to 1, as the doors rise into place.
        property real arrival

        x: root.width - width - root.margin
        y: root.height - height - 22 * Theme.u + 16 * Theme.u * (1 - arrival)
        width: root.tall ? root.width - 2 * root.margin : 496 * Theme.u
        spacing: 10 * Theme.u

        NumberAnimation on arrival { from: 0; to: 1; duration: 250 * Theme.pace; easing.type: Easing.OutCubic }

        MainDoor {
            readonly property int door: root.view.hasGame ? Door.Resume : Door.NewGame

            objectName: root.view.hasGame ? "resume" : "new_game"
            width: doors.width
            view: root.view
            isAwaited: root.view.awaited === door
            onActivated: root.view.openDoor(door)
        }
        Button {
            id: newGame

            objectName: "new_game"
            width: doors.width
            height: 86 * Theme.u
            visible: root.view.hasGame
            radius: 18 * Theme.u
            color: root.view.awaited === Door.NewGame ? Theme.lit : Theme.paper
            Accessible.name: newGameLabel.text
            onActivated: root.view.openDoor(Door.NewGame)

            Row {
                anchors.centerIn: parent
                spacing: 12 * Theme.u

                Picture { width: 52 * Theme.u; source: "../../resources/art/start/door-new.svg" }
                Label { id: newGameLabel; anchors.verticalCenter: parent.verticalCenter; text: qsTr("New game"); size: 24; face: Theme.bold }
            }
        }
    }
}
