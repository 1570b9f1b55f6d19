pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The six rivals on the pier. The one that is tapped says hello.
Item {
    id: root

    required property RivalChoiceView view
    readonly property int columns: height > width ? 3 : 6
    readonly property real margin: 16 * Theme.u
    readonly property real waterline: houses.y + houses.height

    focus: true
    Keys.onEscapePressed: view.close()

    Shore { anchors.fill: parent; waterline: root.waterline + pier.height }
    Pill { id: back; objectName: "back"; x: 24 * Theme.u; y: 16 * Theme.u; text: qsTr("Back"); icon: "arrow-left"; onActivated: root.view.close() }
    Label { x: back.x + back.width + 12 * Theme.u; y: 8 * Theme.u; width: root.width - 2 * x; height: 80 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: qsTr("Choose a rival"); size: 58; smallest: 34; growth: 1; face: Theme.display }
    Rectangle {
        x: (root.width - width) / 2
        y: houses.y - height - 20 * Theme.u
        width: greeting.width + 48 * Theme.u
        height: 58 * Theme.u
        radius: height / 2
        color: Theme.lit

        Label { id: greeting; objectName: "greeting"; anchors.centerIn: parent; text: root.view.greeting; size: 23; face: Theme.bold }
    }
    Pier { id: pier; y: root.waterline; width: root.width }
    Grid {
        id: houses

        x: root.margin
        y: (root.height - height) / 2 + 30 * Theme.u
        columns: root.columns
        spacing: 6 * Theme.u

        Repeater {
            model: root.view.rivals

            RivalHouse {
                width: (root.width - 2 * root.margin + houses.spacing) / root.columns - houses.spacing
                height: 410 * Theme.u
                onActivated: root.view.choose(index)
            }
        }
    }
    Row {
        x: (root.width - width) / 2
        y: root.height - height - 26 * Theme.u
        spacing: 16 * Theme.u

        Button { objectName: "draw_lots"; width: 220 * Theme.u; height: 72 * Theme.u; radius: 18 * Theme.u; text: qsTr("Draw lots"); icon: "dices"; size: 21; onActivated: root.view.drawLots() }
        Button { objectName: "done"; width: 360 * Theme.u; height: 72 * Theme.u; radius: 18 * Theme.u; text: root.view.consent; icon: "play"; size: 26; color: Theme.paper; dismisses: true; isDefault: true; onActivated: root.view.agree() }
    }
}
