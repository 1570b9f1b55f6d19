pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Hands a seat over to the computer, or takes it back.
Sheet {
    id: root

    required property SeatsView view

    side: Theme.readingSide
    title: qsTr("Players")
    bodyWidth: 700 * Theme.u
    bodyHeight: column.height
    onClosed: view.close()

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
            model: root.view.seats

            Item {
                id: row

                required property SeatRow modelData

                width: column.width
                height: choice.height

                Picture { y: 6 * Theme.u; width: 44 * Theme.u; source: row.modelData.token }
                Label { x: 54 * Theme.u; width: choice.x - x - 6 * Theme.u; height: row.height; text: row.modelData.name; size: 20; smallest: 13; face: Theme.bold }
                LevelChoice {
                    id: choice

                    objectName: `level-${row.modelData.player}`
                    x: row.width - width
                    width: 460 * Theme.u
                    current: row.modelData.level
                    onChosen: level => root.view.giveSeatTo(row.modelData.player, level)
                }
            }
        }
    }
}
