pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// "Who is playing?": a boathouse for each seat, the names of those who have played before, and Start.
Item {
    id: root

    required property PlayersView view
    readonly property SetupView setup: view.setup
    readonly property bool tall: height > width
    readonly property int houseCount: setup.houses.count
    readonly property int rows: tall && houseCount > 2 ? 2 : 1
    readonly property int columns: Math.max(1, Math.ceil(houseCount / rows))
    readonly property real margin: 24 * Theme.u
    readonly property real gap: (columns > (tall ? 2 : 4) ? 8 : 24) * Theme.u
    readonly property real houseWidth: Math.min((tall ? 330 : 276) * Theme.u, (width - 2 * margin + gap) / columns - gap)
    readonly property real houseHeight: 478 * Theme.u
    readonly property real pierHeight: 20 * Theme.u
    // Where the first row of houses begins. Room to spare is shared above and below.
    readonly property real roofline: 96 * Theme.u + Math.max(0, (height - (282 * Theme.u + rows * (houseHeight + pierHeight))) / 2)
    readonly property real waterline: roofline + rows * (houseHeight + pierHeight)

    focus: true
    Keys.onEscapePressed: view.goBack()

    Shore { anchors.fill: parent; waterline: root.waterline }
    Pill { id: back; objectName: "back"; x: root.margin; y: 16 * Theme.u; text: qsTr("Back"); icon: "arrow-left"; onActivated: root.view.goBack() }
    Label {
        x: back.x + back.width + 12 * Theme.u
        y: 8 * Theme.u
        width: root.width - 2 * x
        height: 80 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Who is playing?")
        size: 58
        smallest: 34
        growth: 1
        face: Theme.display
    }
    Repeater {
        model: root.rows

        Pier {
            required property int index

            y: root.roofline + root.houseHeight + index * (root.houseHeight + root.pierHeight)
            width: root.width
            height: root.pierHeight
        }
    }
    Grid {
        x: (root.width - width) / 2
        y: root.roofline
        columns: root.columns
        columnSpacing: root.gap
        rowSpacing: root.pierHeight

        Repeater {
            model: root.setup.houses

            House {
                required property HouseRow modelData

                width: root.houseWidth
                height: root.houseHeight
                view: root.view
                row: modelData
            }
        }
    }
    KnownPlayers {
        x: root.margin
        y: root.waterline + (start.y - root.waterline - height) / 2
        width: root.width - 2 * x
        known: root.view.known
    }
    Label {
        id: summary

        objectName: "summary"
        x: root.margin + (root.tall ? 0 : 24 * Theme.u)
        y: start.y
        width: Math.min(Math.ceil(summaryWidth.advanceWidth) + 2, start.x - change.width - x - 32 * Theme.u)
        height: start.height
        text: root.setup.summary
        size: 21
        smallest: 13
        growth: 1
        color: "white"
        wrapMode: Text.Wrap
        elide: Text.ElideRight

        TextMetrics { id: summaryWidth; font: summary.font; text: summary.text }
    }
    Pill {
        id: change

        objectName: "change"
        x: summary.x + summary.width + 16 * Theme.u
        anchors.verticalCenter: start.verticalCenter
        text: qsTr("Change")
        size: 18
        color: Qt.alpha(Theme.night, 0.35)
        textColor: "white"
        border.color: Qt.alpha("white", 0.6)
        border.width: 2 * Theme.u
        onActivated: root.view.openChoices()
    }
    Button {
        id: start

        objectName: "start_game"
        x: root.width - width - summary.x
        y: root.height - height - 22 * Theme.u
        width: (root.tall ? 220 : 276) * Theme.u
        height: 72 * Theme.u
        radius: 18 * Theme.u
        text: qsTr("Start")
        icon: "play"
        size: 30
        color: Theme.paper
        dismisses: true
        isDefault: true
        reason: root.setup.whyNoStart
        onActivated: root.view.startGame()
    }
}
