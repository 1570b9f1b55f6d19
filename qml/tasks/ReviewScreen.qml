pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// One person's luck, and the decisions that cost them most.
Item {
    id: root

    required property ReviewView view

    Scenery { anchors.fill: parent; isBackdrop: true; source: root.height > root.width ? Theme.edition.centreTall : Theme.edition.centre }
    Sheet {
        anchors.fill: parent
        title: qsTr("Learn from the game")
        bodyWidth: 820 * Theme.u
        bodyHeight: column.height
        onClosed: root.view.close()

        Column {
            id: column

            width: parent.width
            spacing: 10 * Theme.u

            Grid {
                id: people

                visible: root.view.people.count > 1
                columns: root.view.people.count === 4 ? 4 : Math.min(3, root.view.people.count)
                spacing: 6 * Theme.u

                Repeater {
                    model: root.view.people

                    Tile {
                        required property ReviewedRow modelData
                        required property int index

                        objectName: `person-${index}`
                        width: (column.width + people.spacing) / people.columns - people.spacing
                        height: Theme.target(56)
                        text: modelData.name
                        chosen: modelData.isChosen
                        onActivated: root.view.choosePerson(index)
                    }
                }
            }
            Item {
                width: column.width
                height: 64 * Theme.u

                Picture { id: dice; width: 64 * Theme.u; source: "../../resources/art/scenes/award-dice.svg" }
                Label { objectName: "luck"; x: dice.width + 14 * Theme.u; width: parent.width - x; height: parent.height; text: root.view.luck; size: 20; smallest: 13; face: Theme.bold; wrapMode: Text.WordWrap }
            }
            // It has room for all the findings, so that nothing moves when one arrives.
            Item {
                width: column.width
                height: 3 * 92 * Theme.u + 44 * Theme.u

                Repeater {
                    model: root.view.findings

                    Rectangle {
                        id: finding

                        required property FindingRow modelData
                        required property int index

                        objectName: `finding-${index}`
                        y: index * 92 * Theme.u
                        width: column.width
                        height: 86 * Theme.u
                        radius: 13 * Theme.u
                        color: Theme.cream

                        Label { id: title; x: 14 * Theme.u; y: 6 * Theme.u; width: again.x - x - 8 * Theme.u; height: 32 * Theme.u; text: finding.modelData.title; size: 21; smallest: 11; face: Theme.heading }
                        Label { x: title.x; y: title.y + title.height; width: title.width; height: 44 * Theme.u; verticalAlignment: Text.AlignTop; text: finding.modelData.detail; size: 17; smallest: 11; lineHeight: 0.9; wrapMode: Text.WordWrap }
                        Button { id: again; objectName: "try_again"; x: finding.width - width - 12 * Theme.u; anchors.verticalCenter: parent.verticalCenter; width: 170 * Theme.u; text: qsTr("Try again"); icon: "rotate-ccw"; color: Theme.deep; onActivated: root.view.tryAgain(finding.index) }
                    }
                }
                Label {
                    id: note

                    objectName: "note"
                    y: root.view.isWorking ? parent.height - height - 10 * Theme.u : 0
                    width: column.width
                    height: root.view.isWorking ? 32 * Theme.u : parent.height
                    horizontalAlignment: Text.AlignHCenter
                    text: root.view.note
                    size: root.view.isWorking ? 17 : 24
                    color: Theme.mute
                    wrapMode: Text.WordWrap
                }
                Rectangle {
                    y: parent.height - height
                    width: column.width
                    height: 10 * Theme.u
                    visible: root.view.isWorking
                    radius: height / 2
                    color: Theme.sand

                    Rectangle { objectName: "progress"; width: root.view.progress * parent.width; height: parent.height; radius: height / 2; color: Theme.deep }
                }
            }
        }
    }
}
