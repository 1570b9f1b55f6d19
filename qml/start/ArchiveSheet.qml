pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Every saved game.
Item {
    id: root

    required property ArchiveView view
    // The game that is about to be deleted.
    property int doomed: -1
    property string doomedNames

    Sheet {
        anchors.fill: parent
        enabled: root.doomed < 0
        title: qsTr("Saved games")
        bodyWidth: 820 * Theme.u
        bodyHeight: 1000 * Theme.u
        onClosed: root.view.close()

        Label {
            anchors.fill: parent
            visible: list.count === 0
            text: root.view.fault || qsTr("No games are saved.")
            size: 18
            color: Theme.mute
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
        }
        Scroller {
            id: list

            objectName: "all-games"
            anchors.fill: parent
            displayMarginEnd: 400 * Theme.u
            model: root.view.games
            delegate: Rectangle {
                id: game

                required property SavedGameRow modelData
                required property int index

                width: list.width - 10 * Theme.u
                height: Math.max(words.height, buttons.height) + 20 * Theme.u
                radius: 14 * Theme.u
                color: Theme.cream
                Component.onCompleted: root.view.read(index)

                Column {
                    id: words

                    x: 14 * Theme.u
                    anchors.verticalCenter: parent.verticalCenter
                    width: buttons.x - 2 * x

                    Label { width: parent.width; text: game.modelData.names; size: 18; face: Theme.bold; wrapMode: Text.Wrap }
                    Label { width: parent.width; text: game.modelData.fault || game.modelData.detail; size: 14; color: Theme.mute; wrapMode: Text.Wrap }
                }
                Row {
                    id: buttons

                    x: game.width - width - 10 * Theme.u
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: 6 * Theme.u

                    Button {
                        objectName: `resume-${game.index}`
                        width: 130 * Theme.u
                        visible: !game.modelData.isOver
                        text: qsTr("Continue")
                        color: Theme.deep
                        reason: game.modelData.fault
                        onActivated: root.view.resume(game.index)
                    }
                    Button { objectName: `look-${game.index}`; width: 110 * Theme.u; text: qsTr("View"); color: Theme.paper; reason: game.modelData.fault; onActivated: root.view.lookAt(game.index) }
                    IconButton {
                        objectName: `delete-${game.index}`
                        icon: "trash-2"
                        Accessible.name: qsTr("Delete")
                        onActivated: {
                            root.doomedNames = game.modelData.names;
                            root.doomed = game.index;
                        }
                    }
                }
            }
        }
    }
    Loader {
        anchors.fill: parent
        active: root.doomed >= 0
        sourceComponent: Question {
            property string complaint

            title: qsTr("Delete this game?")
            text: complaint || `${root.doomedNames}\n${qsTr("This cannot be undone.")}`
            consent: complaint ? "" : qsTr("Delete")
            refusal: qsTr("Keep it")
            onClosed: root.doomed = -1
            onAgreed: {
                complaint = root.view.deleteGame(root.doomed);
                if (!complaint)
                    root.doomed = -1;
            }
        }
    }
}
