import QtQuick
import Kleppesto
import ".."
import "../controls"

// A picture with the player's token, and for a card its story.
ScenePart {
    id: root

    readonly property bool isWide: width > 1.5 * height
    readonly property bool isLandscape: scene.name === SceneName.Jail || scene.name === SceneName.Card

    Rectangle {
        id: sheet

        anchors.centerIn: parent
        width: root.scene.story ? root.width - 20 * root.k : 420 * root.k
        height: root.height - 30 * root.k
        radius: 22 * root.k
        color: Theme.paper

        Rectangle {
            id: frame

            x: 12 * root.k
            y: x
            width: root.scene.story && root.isWide ? 0.46 * sheet.width : sheet.width - 2 * x
            height: root.scene.story && !root.isWide ? 150 * root.k : sheet.height - 2 * y
            radius: 14 * root.k
            color: root.scene.name === SceneName.Trade ? Theme.mist : Theme.deep

            Picture { anchors.fill: parent; anchors.margins: 14 * root.k; source: root.isLandscape ? "" : root.scene.art }
            Scenery { anchors.fill: parent; radius: frame.radius; surround: Theme.paper; source: root.isLandscape ? root.scene.art : "" }
        }
        SceneWords {
            objectName: "scene-story"
            k: root.k
            x: (root.isWide ? frame.width : 0) + 28 * k
            y: (root.isWide ? 0 : frame.height) + 16 * k
            width: sheet.width - x - 20 * k
            height: sheet.height - y - 16 * k
            large: 36
            text: root.scene.story
            face: Theme.heading
            wrapMode: Text.WordWrap
        }
    }
    Picture { x: sheet.x - 0.2 * width; y: frame.y + sheet.y + frame.height - 0.8 * height; width: 104 * root.k; scale: root.entry; source: root.scene.actor.token }
}
