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
        Row {
            spacing: doors.spacing

            SideDoor { objectName: "new_game"; visible: root.view.hasGame; door: Door.NewGame; label: qsTr("New game"); art: "door-new" }
            SideDoor { objectName: "learn"; door: Door.Learn; label: qsTr("Learn to play"); art: "door-learn" }
            SideDoor { objectName: "puzzles"; door: Door.Puzzles; label: qsTr("Puzzles"); art: "door-tasks" }
        }
    }

    component SideDoor: Button {
        id: side

        required property int door
        required property string label
        required property string art

        width: (doors.width + doors.spacing) / (root.view.hasGame ? 3 : 2) - doors.spacing
        height: 86 * Theme.u
        radius: 18 * Theme.u
        color: root.view.awaited === door ? Theme.lit : Theme.paper
        Accessible.name: label
        onActivated: root.view.openDoor(door)

        Picture { x: (side.width - width) / 2; y: 5 * Theme.u; width: 48 * Theme.u; source: `../../resources/art/start/${side.art}.svg` }
        Label { x: 4 * Theme.u; y: 52 * Theme.u; width: side.width - 2 * x; height: 28 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: side.label; size: 19; smallest: 13; face: Theme.bold }
    }
}
