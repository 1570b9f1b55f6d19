pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

Sheet {
    id: root

    required property StandingsView view

    objectName: "standings"
    side: Theme.readingSide
    title: view.title
    bodyWidth: 720 * Theme.u
    bodyHeight: column.height
    onClosed: view.close()

    Column {
        id: column

        width: parent.width

        Label { width: column.width; bottomPadding: 10 * Theme.u; text: root.view.note; size: 17; color: Theme.mute; wrapMode: Text.Wrap }
        Repeater {
            model: root.view.race

            RaceLane { width: column.width; height: 76 * Theme.u }
        }
    }
}
