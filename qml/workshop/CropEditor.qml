import QtQuick
import ".."
import "../controls"

// A whole photo, with a frame round the part that is kept when it is cropped. A tap or a drag moves the frame.
Item {
    id: root

    required property url photo
    // The frame's width over its height.
    property real shape: 1.6
    readonly property list<real> point: (photo.toString().split("#")[1] ?? "0.5,0.5").split(/,|%2C/).map(Number)

    signal moved(across: real, down: real)

    Picture { id: picture; width: root.width; height: hint.y; source: root.photo.toString().split("#")[0]; asynchronous: true; cache: false }
    Tappable {
        id: area

        objectName: "crop"
        anchors.centerIn: picture
        width: Math.max(picture.paintedWidth, Theme.target(56))
        height: Math.max(picture.paintedHeight, Theme.target(56))
        takesFlicks: true
        Accessible.name: hint.text
        onActivated: {
            const end = Touch.byKeyboard ? Qt.point(width / 2, height / 2) : mapFromItem(null, landing.x + stroke.x, landing.y + stroke.y);
            root.moved(end.x / width, end.y / height);
        }

        Rectangle { width: area.width; height: frame.y; color: Qt.alpha(Theme.night, 0.6) }
        Rectangle { y: frame.y + frame.height; width: area.width; height: area.height - y; color: Qt.alpha(Theme.night, 0.6) }
        Rectangle { y: frame.y; width: frame.x; height: frame.height; color: Qt.alpha(Theme.night, 0.6) }
        Rectangle { x: frame.x + frame.width; y: frame.y; width: area.width - x; height: frame.height; color: Qt.alpha(Theme.night, 0.6) }
        Rectangle {
            id: frame

            objectName: "crop-frame"
            x: Math.max(0, Math.min(root.point[0] * area.width - width / 2, area.width - width))
            y: Math.max(0, Math.min(root.point[1] * area.height - height / 2, area.height - height))
            width: Math.min(area.width, area.height * root.shape)
            height: width / root.shape
            color: "transparent"
            border.color: Theme.gold
            border.width: 3 * Theme.u
        }
        Rectangle { x: root.point[0] * area.width - width / 2; y: root.point[1] * area.height - height / 2; width: 22 * Theme.u; height: width; radius: width / 2; color: Theme.gold; border.color: Theme.ink; border.width: 2 * Theme.u }
    }
    Label { id: hint; y: root.height - height; width: root.width; height: 38 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: qsTr("Tap what must be in the picture."); size: 15; smallest: 13; color: Theme.mute; wrapMode: Text.WordWrap }
}
