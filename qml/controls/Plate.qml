import QtQuick

// A large rounded rectangle in something that turns. Without a GPU one that lies across is ten times as slow to draw,
// so it is then turned back, with its sides swapped.
Item {
    id: root

    property alias color: plate.color
    property alias radius: plate.radius
    property alias border: plate.border
    property bool liesAcross: false

    Rectangle {
        id: plate

        y: root.liesAcross ? root.height : 0
        width: root.liesAcross ? root.height : root.width
        height: root.liesAcross ? root.width : root.height
        transformOrigin: Item.TopLeft
        rotation: root.liesAcross ? -90 : 0
    }
}
