import QtQuick

// Vector art, drawn at the size it is shown.
Image {
    // In logical pixels. Past this the picture is stretched.
    property real longestSide: Infinity
    // The size that it is drawn for.
    property size drawnFor: Qt.size(width, height)

    height: width
    sourceSize: {
        const sharpness = Math.min(1, longestSide / Math.max(drawnFor.width, drawnFor.height, 1));
        return Qt.size(Math.max(1, Math.ceil(drawnFor.width * sharpness)), Math.max(1, Math.ceil(drawnFor.height * sharpness)));
    }
    fillMode: Image.PreserveAspectFit
    autoTransform: true
    Accessible.ignored: true
}
