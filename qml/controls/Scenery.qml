pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import ".."

// A picture that fills its box. The corners are rounded by painting over them, since masks need a GPU.
Item {
    id: root

    property alias source: image.source
    // How far below the middle of the box the middle of the picture lies.
    property real drop: 0
    property real radius: 0
    property bool isBackdrop: false
    property color surround: Theme.night
    // False until a picture has been drawn in it.
    readonly property bool isReady: image.implicitWidth > 0
    // The point of a photo that should stay in view, as shares of its sides. It comes as the URL's fragment.
    readonly property list<real> focusPoint: (source.toString().split("#")[1] ?? "").split(/,|%2C/).filter(part => part).map(Number)
    readonly property bool isMoved: focusPoint.length === 2 && isReady
    readonly property real cover: isMoved ? Math.max(width / image.implicitWidth, height / image.implicitHeight) : 0

    clip: drop > 0 || isMoved

    Picture {
        id: image
        x: root.isMoved ? Math.round(Math.max(root.width - width, Math.min(0, root.width / 2 - root.focusPoint[0] * width))) : 0
        y: root.isMoved ? Math.round(Math.max(root.height - height, Math.min(0, root.height / 2 - root.focusPoint[1] * height))) : 0
        width: root.isMoved ? Math.ceil(root.cover * implicitWidth) : root.width
        height: root.isMoved ? Math.ceil(root.cover * implicitHeight) : root.height + 2 * root.drop
        drawnFor: Qt.size(root.width, root.height + 2 * root.drop)
        fillMode: Image.PreserveAspectCrop
        // Qt refuses to make a picture much larger than this.
        longestSide: 4096 / Screen.devicePixelRatio
        // A whole backdrop takes too long to wait for.
        asynchronous: root.isBackdrop
        retainWhileLoading: root.isBackdrop
        cache: !root.isBackdrop
        // Cropping shifts it by part of a pixel, and smoothing that is most of a frame's work without a GPU.
        smooth: !root.isBackdrop || implicitWidth < width - 1 || implicitHeight < height - 1
    }

    Repeater {
        model: root.radius > 0 ? 4 : 0

        Drawing {
            required property int index

            x: index === 1 || index === 2 ? root.width - width : 0
            y: index >= 2 ? root.height - height : 0
            width: root.radius
            height: root.radius
            rotation: 90 * index

            ShapePath {
                strokeWidth: -1
                fillColor: root.surround
                PathSvg { path: `M-1 -1H${root.radius}V0A${root.radius} ${root.radius} 0 0 0 0 ${root.radius}H-1Z` }
            }
        }
    }
}
