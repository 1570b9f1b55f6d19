import QtQuick
import ".."
import "../controls"

// The bubble that says why a control did nothing. It stands by the control, turned the same way.
Item {
    id: root

    function pointAt(text: string, control: Item): void {
        label.text = text;
        const middle = control.mapToItem(parent, control.width / 2, control.height / 2);
        const top = control.mapToItem(parent, control.width / 2, 0);
        const angle = Math.atan2(top.x - middle.x, middle.y - top.y);
        rotation = Math.round(angle / (Math.PI / 2)) * 90;
        const halfWidth = (rotation % 180 ? bubble.height : bubble.width) / 2 + 6 * Theme.u;
        const halfHeight = (rotation % 180 ? bubble.width : bubble.height) / 2 + 6 * Theme.u;
        const lift = (control.height + bubble.height) / 2 + 6 * Theme.u;
        const direction = middle.y - Math.cos(angle) * lift < halfHeight && !rotation ? -1 : 1;
        x = Math.max(halfWidth, Math.min(parent.width - halfWidth, middle.x + Math.sin(angle) * lift));
        y = Math.max(halfHeight, Math.min(parent.height - halfHeight, middle.y - direction * Math.cos(angle) * lift));
        timer.restart();
        Accessible.announce(text);
    }

    objectName: "bubble"
    visible: timer.running

    Connections {
        target: Touch

        function onExplained(text: string, control: Item): void {
            root.pointAt(text, control);
        }
    }

    Connections {
        target: Touch.guard

        function onTouched(): void {
            timer.stop();
        }

        function onKeyed(): void {
            timer.stop();
        }
    }

    Timer {
        id: timer
        interval: 2500 + 45 * label.text.length
    }

    Panel {
        id: bubble
        anchors.centerIn: parent
        width: label.contentWidth + 32 * Theme.u
        height: label.contentHeight + 22 * Theme.u
        radius: 13 * Theme.u
        color: Theme.ink
        border.color: "white"
        border.width: 2 * Theme.u

        Label {
            id: label
            objectName: "explanation"
            anchors.centerIn: parent
            width: 310 * Theme.u
            horizontalAlignment: Text.AlignHCenter
            size: 17
            face: Theme.bold
            color: "white"
            wrapMode: Text.Wrap
        }
    }
}
