pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Says what to do in this step of the guided game, and how far the game has come.
Panel {
    id: root

    required property GuideView guide
    readonly property bool isWide: width > height
    readonly property real inset: 10 * Theme.u

    objectName: "guide"
    color: Theme.lit

    Row {
        id: dots

        x: root.inset + 2 * Theme.u
        y: 14 * Theme.u
        spacing: 5 * Theme.u

        Repeater {
            model: root.guide.stepCount

            Rectangle {
                required property int index

                width: 14 * Theme.u
                height: width
                radius: width / 2
                color: index < root.guide.step ? Theme.good : index === root.guide.step ? Theme.ink : Theme.paper
                border.color: Theme.ink
                border.width: Theme.u
            }
        }
    }
    Label { id: title; objectName: "guide-title"; x: dots.x; y: dots.y + dots.height + 2 * Theme.u; width: (root.isWide ? buttons.x : root.width) - x - root.inset; height: 36 * Theme.u; text: root.guide.title; size: 23; smallest: 13; face: Theme.heading }
    Label {
        objectName: "guide-text"
        x: title.x
        y: title.y + title.height
        width: title.width
        height: (root.isWide ? root.height : buttons.y) - y - 4 * Theme.u
        verticalAlignment: Text.AlignTop
        text: root.guide.instruction
        size: 19
        smallest: 13
        lineHeight: 0.92
        face: Theme.bold
        wrapMode: Text.WordWrap
    }
    Grid {
        id: buttons

        x: root.width - width - root.inset
        y: root.height - height - root.inset
        columns: root.isWide ? 1 : 2
        spacing: 6 * Theme.u

        Button { id: stop; objectName: "leave_guide"; width: root.isWide ? 90 * Theme.u : Math.min(90 * Theme.u, (root.width - 2 * root.inset - buttons.spacing) / 2); stacked: true; size: 14; text: qsTr("Leave"); icon: "x"; color: Theme.paper; dismisses: true; onActivated: root.guide.leaveGuide() }
        Button { objectName: "skip_step"; width: stop.width; visible: root.guide.step < root.guide.stepCount; stacked: true; size: 14; text: qsTr("Skip"); icon: "step-forward"; color: Theme.paper; onActivated: root.guide.skip() }
    }
}
