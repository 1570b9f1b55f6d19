import QtQuick

// A whole picture for the large screen that is only a heading and a sheet.
Item {
    default property alias content: sheet.content
    property alias title: sheet.title

    children: [
        Harbour { anchors.fill: parent },
        WallSheet { id: sheet; anchors.fill: parent }
    ]
}
