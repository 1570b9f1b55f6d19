pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../audience"
import "../board"
import "../controls"

// A walk round the board: one place in the middle, and the board to find the others on.
FocusScope {
    id: root

    required property WalkView view
    readonly property real inset: 14 * Theme.u
    // With one display, the large screen's picture takes the board's place.
    readonly property bool showsAudience: view.largeScreen.isOnTable && width > 1.3 * height

    objectName: "walk"
    Keys.onEscapePressed: view.close()
    // A presenter's clicker sends these.
    Keys.onPressed: event => {
        const way = [Qt.Key_PageDown, Qt.Key_Right].includes(event.key) ? 1 : [Qt.Key_PageUp, Qt.Key_Left].includes(event.key) ? -1 : 0;
        if (way)
            view.step(way);
        event.accepted = way !== 0;
    }
    Component.onCompleted: forceActiveFocus()

    Rectangle { anchors.fill: parent; color: Theme.night }
    Board { id: board; anchors.fill: parent; visible: !root.showsAudience; view: root.view.board; onTapped: (square, item) => Touch.explain(root.view.goTo(square), item) }
    Panel {
        id: panel

        readonly property bool tall: height > width

        objectName: "sheet"
        anchors.centerIn: board
        width: board.centre.width - 32 * Theme.u
        height: board.centre.height - 32 * Theme.u
        visible: board.visible

        Label { id: title; objectName: "heading"; x: root.inset + 2 * Theme.u; y: 6 * Theme.u; width: closer.x - x; height: closer.height; text: root.view.title; size: 34; smallest: 14; face: Theme.heading }
        IconButton { id: closer; objectName: "close"; x: panel.width - width - 4 * Theme.u; y: title.y; icon: "x"; Accessible.name: qsTr("Close"); onActivated: root.view.close() }
        PlaceCard {
            x: root.inset
            y: title.y + title.height + 6 * Theme.u
            width: panel.width - 2 * x
            height: steps.y - y - 10 * Theme.u
            place: root.view.place
            isBeside: !panel.tall
            alwaysHasPicture: true
            size: 27
            onReadingWanted: button => Touch.explain(root.view.readStory(), button)
        }
        Steps { id: steps; x: root.inset; y: panel.height - height - root.inset; width: panel.width - 2 * x }
    }
    Loader {
        anchors.fill: parent
        active: root.showsAudience
        sourceComponent: Item {
            AudienceWalk { width: parent.width; height: strip.y; view: root.view }
            WallStrip {
                id: strip

                y: parent.height - height
                width: parent.width

                Button { id: leave; objectName: "close"; x: strip.gap; y: strip.gap; icon: "x"; Accessible.name: qsTr("Close"); onActivated: root.view.close() }
                Button { id: reader; objectName: "read_story"; x: leave.x + leave.width + strip.gap; y: strip.gap; icon: "volume-2"; Accessible.name: qsTr("Read it aloud"); onActivated: Touch.explain(root.view.readStory(), reader) }
                Steps { x: reader.x + reader.width + strip.gap; y: strip.gap; width: strip.width - x - strip.gap; ink: "white"; onwardColour: Theme.paper }
            }
        }
    }

    component Steps: Item {
        id: row

        property alias ink: progress.color
        property alias onwardColour: onward.color

        height: onward.height

        LanguageButton { id: language; width: 84 * Theme.u; settings: root.view.settings }
        Label { id: progress; objectName: "progress"; x: language.width + 4 * Theme.u; width: back.x - x - 4 * Theme.u; height: row.height; horizontalAlignment: Text.AlignHCenter; text: root.view.progress; size: 18; smallest: 11; face: Theme.bold; color: Theme.mute }
        Button { id: back; objectName: "previous_place"; x: onward.x - width - 6 * Theme.u; width: 90 * Theme.u; icon: "arrow-left"; Accessible.name: qsTr("Previous place"); onActivated: root.view.step(-1) }
        Button { id: onward; objectName: "next_place"; x: row.width - width; width: 190 * Theme.u; text: root.view.isCover ? qsTr("Start the walk") : qsTr("Next place"); icon: "arrow-right"; color: Theme.deep; isDefault: true; onActivated: root.view.step(1) }
    }
}
