import QtQuick

// Vector art, drawn at the size it is shown.
Image {
    // In logical pixels. Past this the picture is stretched.
    property real longestSide: Infinity

    height: width
    sourceSize: {
        const sharpness = Math.min(1, longestSide / Math.max(width, height, 1));
        return Qt.size(Math.max(1, Math.ceil(width * sharpness)), Math.max(1, Math.ceil(height * sharpness)));
    }
    fillMode: Image.PreserveAspectFit
    autoTransform: true
    Accessible.ignored: true
}
