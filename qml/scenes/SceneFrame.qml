pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A big moment, in any shape. Only the small things move, since a large one is slow to draw without a GPU.
Rectangle {
    id: root

    required property Scene scene
    // Everything here is measured in this, and can be read from afar when the scene is wide.
    readonly property real k: Math.min(width, height) / 540
    readonly property real zoom: k / Theme.u
    readonly property string key: [scene.present, scene.name, scene.title].join()
    // From 0 to 1 as things arrive.
    property real entry: 1

    objectName: "scene"
    visible: scene.present
    color: Qt.tint("white", Qt.alpha(scene.colour, scene.layout === SceneLayout.Deeds ? 0.5 : 0.8))
    clip: true
    Accessible.role: Accessible.StaticText
    Accessible.name: `${scene.title} ${scene.detail}`
    onKeyChanged: if (scene.present && Theme.pace) arrival.restart()
    Component.onCompleted: if (scene.present && Theme.pace) arrival.restart()

    NumberAnimation { id: arrival; target: root; property: "entry"; from: 0; to: 1; duration: 450 * Theme.pace; easing.type: Easing.OutBack }
    Picture {
        anchors.centerIn: picture
        width: 1000 * root.k
        longestSide: 2000
        asynchronous: true
        smooth: false
        // A card would hide nearly all of them.
        visible: !root.scene.story && root.scene.layout !== SceneLayout.Race
        source: "../../resources/art/scenes/rays.svg"
    }
    Row {
        visible: root.scene.isFestive

        Repeater {
            model: 2

            Picture { width: root.width / 2; height: width * 96 / 460; source: "../../resources/art/scenes/bunting-bold.svg" }
        }
    }
    Loader {
        id: picture

        x: 16 * root.k
        y: (band.y - height + 20 * root.k) / 2
        width: root.width - 2 * x
        height: Math.min(band.y - 24 * root.k, 440 * root.k)
        active: root.scene.present
        sourceComponent: [deeds, payment, art, columns, race][root.scene.layout]
    }
    Rectangle {
        id: band

        y: root.height - height
        width: root.width
        height: (root.scene.detail ? (root.width > root.height ? 170 : 250) : 100) * root.k
        color: Theme.deep

        Label {
            id: title

            objectName: "scene-title"
            x: 16 * root.k
            y: 10 * root.k
            width: band.width - 2 * x
            height: root.scene.detail ? 0.45 * band.height : 80 * root.k
            horizontalAlignment: Text.AlignHCenter
            text: root.scene.title
            size: 48 * root.zoom
            smallest: 20 * root.zoom
            growth: 1
            face: Theme.display
            color: "white"
            wrapMode: Text.WordWrap
        }
        Label {
            objectName: "scene-detail"
            x: title.x
            y: title.y + title.height
            width: title.width
            height: band.height - y - 6 * root.k
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignTop
            text: root.scene.detail
            size: 30 * root.zoom
            smallest: 16 * root.zoom
            growth: 1
            lineHeight: 0.9
            face: Theme.bold
            color: "white"
            wrapMode: Text.WordWrap
        }
    }

    Component { id: deeds; SceneDeeds { scene: root.scene; k: root.k; entry: root.entry } }
    Component { id: payment; ScenePayment { scene: root.scene; k: root.k; entry: root.entry } }
    Component { id: art; ScenePicture { scene: root.scene; k: root.k; entry: root.entry } }
    Component { id: race; SceneRace { scene: root.scene; k: root.k; entry: root.entry } }
    Component { id: columns; SceneColumns { scene: root.scene; k: root.k; entry: root.entry } }
}
