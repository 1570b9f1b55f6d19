import QtQuick

// Vector art, drawn at the size it is shown.
Image {
    height: width
    sourceSize: Qt.size(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)))
    fillMode: Image.PreserveAspectFit
    Accessible.ignored: true
}
