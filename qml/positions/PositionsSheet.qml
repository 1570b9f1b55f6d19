pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The prepared positions.
Sheet {
    id: root

    required property PositionsView view

    title: qsTr("Positions")
    bodyWidth: 860 * Theme.u
    bodyHeight: 520 * Theme.u
    onClosed: view.close()

    Row {
        id: buttons

        spacing: 8 * Theme.u

        Button { id: fresh; objectName: "new_position"; width: (list.width - buttons.spacing) / 2; text: qsTr("New position"); icon: "plus"; color: Theme.deep; onActivated: root.view.askWhatFrom() }
        Button { objectName: "add_file"; width: fresh.width; text: qsTr("Add a file"); icon: "folder-open"; onActivated: root.view.askForFile() }
    }
    Label { anchors.fill: list; visible: list.count === 0; horizontalAlignment: Text.AlignHCenter; text: qsTr("A position is a board that you have set up, with a question for the room."); size: 19; color: Theme.mute; wrapMode: Text.WordWrap }
    Scroller {
        id: list

        anchors.fill: parent
        anchors.topMargin: buttons.height + 12 * Theme.u
        displayMarginEnd: 400 * Theme.u
        model: root.view.positions
        delegate: Rectangle {
            id: position

            required property PositionRow modelData
            required property int index

            objectName: `position-${index}`
            width: list.width - (list.interactive ? 10 * Theme.u : 0)
            height: Math.max(words.height, tools.height) + 20 * Theme.u
            radius: 14 * Theme.u
            color: Theme.cream
            Component.onCompleted: root.view.read(index)

            Column {
                id: words

                x: 14 * Theme.u
                anchors.verticalCenter: parent.verticalCenter
                width: tools.x - 2 * x

                Label { width: parent.width; text: position.modelData.title; size: 19; face: Theme.bold; wrapMode: Text.Wrap }
                Label { width: parent.width; text: position.modelData.detail; size: 15; color: Theme.mute; wrapMode: Text.Wrap }
            }
            Row {
                id: tools

                x: position.width - width - 10 * Theme.u
                anchors.verticalCenter: parent.verticalCenter
                spacing: 4 * Theme.u

                Tool { objectName: "delete"; text: qsTr("Delete"); icon: "trash-2"; onActivated: root.view.askToDelete(position.modelData.key) }
                Tool { objectName: "share"; text: qsTr("Share"); icon: "share"; onActivated: root.view.sharePosition(position.modelData.key) }
                Tool { objectName: "copy"; text: qsTr("Copy"); icon: "copy"; dismisses: true; onActivated: root.view.copyPosition(position.modelData.key) }
                Tool { objectName: "edit"; text: qsTr("Change"); icon: "pencil"; onActivated: root.view.editPosition(position.modelData.key) }
                Tool { objectName: "open"; text: qsTr("Open"); icon: "play"; color: Theme.deep; guarded: true; reason: root.view.whyNotLeave; onActivated: root.view.openPosition(position.modelData.key) }
            }
        }
    }

    component Tool: Button {
        width: 76 * Theme.u
        stacked: true
        size: 14
        color: Theme.paper
    }
}
