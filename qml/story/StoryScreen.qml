import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../scenes"

// The charts of a game, and its replay.
FocusScope {
    id: root

    required property StoryView view
    readonly property real inset: 12 * Theme.u

    objectName: "story"
    Keys.onEscapePressed: view.close()
    Keys.onLeftPressed: view.step(-1)
    Keys.onRightPressed: view.step(1)
    Component.onCompleted: forceActiveFocus()

    Rectangle { anchors.fill: parent; color: Theme.night }
    StoryBoard { id: board; width: root.width; height: root.height; story: root.view }
    Panel {
        id: panel

        readonly property bool tall: height > width

        objectName: "sheet"
        anchors.centerIn: board
        width: (liesAcross ? board.centre.height : board.centre.width) - 20 * Theme.u
        height: (liesAcross ? board.centre.width : board.centre.height) - 20 * Theme.u
        rotation: 90 * root.view.side
        liesAcross: root.view.side % 2 === 1

        Segments {
            id: chapters

            objectName: "chapters"
            x: root.inset
            y: root.inset
            width: closer.x - x
            size: panel.tall ? 13 : 17
            labels: [qsTr("Worth"), qsTr("Rent"), qsTr("Properties"), qsTr("Squares"), qsTr("Dice")]
            current: root.view.chapter
            onChosen: index => root.view.chooseChapter(index)
        }
        IconButton { id: closer; objectName: "close"; x: panel.width - width - 4 * Theme.u; y: root.inset; icon: "x"; Accessible.name: qsTr("Close"); onActivated: root.view.close() }
        Chapter {
            id: chapter

            visible: !root.view.scene.present
            anchors.fill: parent
            anchors.margins: 18 * Theme.u
            anchors.topMargin: chapters.y + chapters.height
            anchors.bottomMargin: panel.height - caption.y
            story: root.view
        }
        Label {
            id: caption

            objectName: "caption"
            x: 18 * Theme.u
            y: back.y - height
            width: panel.width - 2 * x
            height: (panel.tall ? 70 : 46) * Theme.u
            text: root.view.caption
            size: 17
            smallest: 13
            face: Theme.bold
            wrapMode: Text.Wrap
        }
        Row {
            id: back

            x: root.inset
            y: panel.height - height - root.inset
            spacing: 4 * Theme.u

            Button {
                objectName: "play"
                icon: root.view.isPlaying ? "pause" : "play"
                color: Theme.deep
                Accessible.name: root.view.isPlaying ? qsTr("Pause") : qsTr("Play the game again")
                onActivated: root.view.togglePlaying()
            }
            Button { objectName: "step_back"; icon: "step-back"; Accessible.name: qsTr("One move back"); onActivated: root.view.step(-1) }
            Button { objectName: "step_on"; icon: "step-forward"; Accessible.name: qsTr("One move on"); onActivated: root.view.step(1) }
            Button { objectName: "turning_point"; icon: "sparkles"; Accessible.name: qsTr("Next turning point"); onActivated: root.view.nextTurningPoint() }
        }
        Scrubber {
            x: back.x + back.width + root.inset
            y: back.y
            width: (exporter.visible ? exporter.x : panel.width) - x - root.inset
            height: back.height
            position: root.view.position
            marks: root.view.turningPoints
            onMoved: share => root.view.scrub(share)
        }
        SceneFrame { anchors.fill: chapter; scene: root.view.scene }
        Button {
            id: exporter

            objectName: "export"
            x: panel.width - width - root.inset
            y: back.y
            width: 90 * Theme.u
            stacked: true
            visible: root.view.mayExport
            text: qsTr("Export")
            icon: "download"
            size: 14
            guarded: true
            onActivated: Touch.explain(root.view.exportTurn(), exporter)
        }
    }
}
