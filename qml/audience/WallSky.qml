pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// The decision in hand, with its numbers.
Item {
    id: root

    required property Sky sky
    readonly property real margin: 40 * Theme.w
    readonly property real room: width - 2 * margin
    // Where the third row begins.
    readonly property real lower: (sky.figure ? 222 : 100) * Theme.w

    objectName: "sky"

    SkyPlate {
        width: Math.max(sentence.x + sentence.inkWidth, root.sky.figure ? aside.x + Math.max(aside.inkWidth, asideFigure.inkWidth) : 0,
                        detail.text ? detail.x + detail.inkWidth : 0, news.x + news.inkWidth) + 8 * Theme.w
        height: (news.height ? news.y + news.height : detail.text ? detail.y + detail.height : root.lower) - y + 2 * Theme.w
    }
    Picture { id: token; x: root.margin; y: 20 * Theme.w; width: 72 * Theme.w; visible: status === Image.Ready; source: root.sky.token }
    WallText { id: sentence; objectName: "headline"; x: token.visible ? token.x + 86 * Theme.w : root.margin; y: 16 * Theme.w; width: root.width - x - root.margin - 70 * Theme.w; height: 80 * Theme.w; text: root.sky.sentence; size: 56; face: Theme.heading }
    WallText { id: figure; objectName: "figure"; x: root.margin; y: 92 * Theme.w; width: Math.min(naturalWidth, 0.6 * root.room); height: 130 * Theme.w; text: root.sky.figure; size: 116; face: Theme.black }
    Rectangle { x: aside.x - 24 * Theme.w; y: aside.y + 6 * Theme.w; width: 3 * Theme.w; height: 92 * Theme.w; visible: aside.text !== ""; color: Qt.alpha(Theme.ink, 0.3) }
    WallText { id: aside; x: figure.x + figure.width + (text ? 50 : 0) * Theme.w; y: 106 * Theme.w; width: root.width - x - root.margin; text: root.sky.asideLabel; size: 33 }
    WallText { id: asideFigure; objectName: "aside"; x: aside.x; y: aside.y + 42 * Theme.w; width: aside.width; text: root.sky.asideFigure; size: 48; face: Theme.black }
    Picture { id: other; x: root.margin; y: root.lower + 8 * Theme.w; width: 72 * Theme.w; visible: status === Image.Ready; source: root.sky.detailToken }
    WallText {
        id: detail

        objectName: "detail"
        x: other.visible ? other.x + 86 * Theme.w : root.margin
        y: root.lower
        width: root.width - x - root.margin
        height: naturalWidth > width ? root.height - y - 6 * Theme.w : 88 * Theme.w
        text: root.sky.detail
        size: 48
        wraps: true
    }
    Row {
        id: rents

        objectName: "rents"
        x: root.margin
        y: root.lower + 4 * Theme.w
        spacing: 6 * Theme.w

        Repeater {
            model: root.sky.rents

            Rectangle {
                id: rent

                required property DeedRow modelData

                width: Math.min(250 * Theme.w, (root.room + rents.spacing) / Math.max(1, root.sky.rents.count) - rents.spacing)
                height: 92 * Theme.w
                radius: 12 * Theme.w
                color: modelData.current ? Theme.gold : Theme.paper

                WallText { x: 4 * Theme.w; y: Theme.w; width: rent.width - 2 * x; height: 44 * Theme.w; horizontalAlignment: Text.AlignHCenter; text: rent.modelData.label; size: 30; color: Theme.ink }
                Buildings { x: (rent.width - width) / 2; y: 4 * Theme.w; count: rent.modelData.buildings; houseSize: 40 * Theme.w; hotelSize: 42 * Theme.w }
                WallText { x: 4 * Theme.w; y: 42 * Theme.w; width: rent.width - 2 * x; height: 48 * Theme.w; horizontalAlignment: Text.AlignHCenter; text: rent.modelData.value; size: 38; face: Theme.black }
            }
        }
    }
    Column {
        id: news

        readonly property real inkWidth: childrenRect.width

        objectName: "dealings"
        x: root.margin
        y: root.lower

        Repeater {
            model: root.sky.news

            Row {
                id: line

                required property LogRow modelData

                height: 54 * Theme.w
                spacing: 20 * Theme.w

                WallText { width: Math.min(naturalWidth, root.room - amount.width - line.spacing); text: line.modelData.text; size: 40 }
                WallText { id: amount; width: text ? naturalWidth : 0; text: line.modelData.amount; size: 40; face: Theme.black; color: line.modelData.gain ? "#14532D" : "#8F1D13" }
            }
        }
    }
}
