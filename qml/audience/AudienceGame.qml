pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// What is going on, what has changed hands, and how things stand.
Item {
    id: root

    required property AudienceView audience
    required property ClockView clock

    AudienceHeading { id: heading; width: root.width - (dice.visible ? dice.width + 8 * Theme.u : 0); audience: root.audience }
    Row {
        id: dice

        objectName: "dice"
        x: root.width - width
        y: 22 * Theme.u
        visible: root.audience.dice.length > 0
        spacing: 4 * Theme.u

        Die { width: 54 * Theme.u; value: root.audience.dice[0] ?? 1 }
        Die { width: 54 * Theme.u; value: root.audience.dice[1] ?? 1 }
    }
    Column {
        id: lines

        objectName: "dealings"
        y: heading.height + 8 * Theme.u
        spacing: 4 * Theme.u

        Repeater {
            model: root.audience.lines

            Rectangle {
                id: line

                required property LogRow modelData
                required property int index

                width: standings.x - 10 * Theme.u
                height: (root.height - lines.y) / 4 - lines.spacing
                radius: 10 * Theme.u
                color: index ? Theme.cream : Theme.lit

                Label {
                    x: 8 * Theme.u
                    width: amount.x - x - 6 * Theme.u
                    height: line.height
                    text: line.modelData.text
                    size: 26
                    growth: 1
                    face: Theme.bold
                    lineHeight: 0.8
                    wrapMode: Text.Wrap
                    elide: Text.ElideRight
                    maximumLineCount: 2
                }
                Label { id: amount; x: line.width - width - 8 * Theme.u; height: line.height; text: line.modelData.amount; size: 26; growth: 1; face: Theme.black; color: line.modelData.gain ? Theme.good : Theme.bad }
            }
        }
    }
    AudienceStandings { id: standings; x: root.width - width; y: lines.y; width: 0.43 * root.width; height: (clock.text ? clock.y : root.height) - y; audience: root.audience }
    Label {
        id: clock

        objectName: "clock"
        x: standings.x
        y: root.height - height
        width: standings.width
        height: 44 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        text: root.clock.label
        size: 34
        growth: 1
        face: Theme.black
        color: root.clock.warning ? Theme.bad : Theme.ink
    }
}
