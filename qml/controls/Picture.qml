import QtQuick

// Vector art, drawn at the size it is shown.
Image {
    property real sharpness: 1

    height: width
    sourceSize: Qt.size(Math.max(1, Math.ceil(width * sharpness)), Math.max(1, Math.ceil(height * sharpness)))
    fillMode: Image.PreserveAspectFit
    Accessible.ignored: true
}
