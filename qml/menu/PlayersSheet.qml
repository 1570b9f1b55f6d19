pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Hands a seat over to the computer, or takes it back.
Sheet {
    id: root

    required property TableView table

    title: qsTr("Players")
    bodyWidth: 700 * Theme.u
    bodyHeight: column.height

    Column {
        id: column

        width: parent.width
        spacing: 8 * Theme.u

        Label {
            width: parent.width
            text: qsTr("If you must leave, the computer can play for you until you are back.")
            size: 17
            wrapMode: Text.Wrap
        }
        Repeater {
            model: root.table.board.players

            Item {
                id: row

                required property PlayerView modelData
                required property int index

                width: column.width
                height: choice.height
                visible: modelData.present && !modelData.out

                Picture { y: 6 * Theme.u; width: 44 * Theme.u; source: row.modelData.token }
                Label { x: 54 * Theme.u; width: choice.x - x - 6 * Theme.u; height: row.height; text: row.modelData.name; size: 20; smallest: 13; face: Theme.bold }
                LevelChoice {
                    id: choice

                    objectName: `level-${row.index}`
                    x: row.width - width
                    width: 460 * Theme.u
                    current: row.modelData.level
                    onChosen: level => root.table.handOver(row.index, level)
                }
            }
        }
    }
}
