import QtQuick
import ".."
import "../controls"

// The inner end of a deed's square: a street's roof, sign and buildings, or another deed's picture.
Item {
    id: root

    property int side
    property bool pointed
    property color color
    property url art
    property int buildings
    readonly property bool upright: side % 2 === 0
    // Towards the peak.
    readonly property point inwards: Qt.point([0, 1, 0, -1][side], [-1, 0, 1, 0][side])
    readonly property bool hotel: buildings === 5
    readonly property real span: upright ? width : height

    property int lastBuildings: -1

    onBuildingsChanged: {
        if (lastBuildings >= 0 && buildings > lastBuildings && Theme.pace)
            rise.restart();
        lastBuildings = lastBuildings < 0 ? -1 : buildings;
    }
    Component.onCompleted: lastBuildings = buildings

    NumberAnimation { id: rise; target: built; property: "scale"; from: 2.2; to: 1; duration: 450 * Theme.pace; easing.type: Easing.OutBounce }
    Roof {
        anchors.fill: parent
        visible: root.pointed
        side: root.side
        color: root.color
        rise: (root.upright ? 10 : 8) * Theme.u
    }

    Rectangle {
        anchors.fill: parent
        visible: !root.pointed
        color: root.color
        topLeftRadius: root.side === 0 || root.side === 3 ? 6 * Theme.u : 0
        topRightRadius: root.side <= 1 ? 6 * Theme.u : 0
        bottomLeftRadius: root.side >= 2 ? 6 * Theme.u : 0
        bottomRightRadius: root.side === 1 || root.side === 2 ? 6 * Theme.u : 0
    }

    Picture {
        readonly property real lift: (!root.pointed ? 0 : root.buildings && !root.hotel ? 9.5 : -3) * Theme.u
        readonly property real aside: root.hotel ? 18 * Theme.u : 0

        objectName: "group_mark"
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: root.inwards.x * lift - (root.upright ? aside : 0)
        anchors.verticalCenterOffset: root.inwards.y * lift + (root.upright ? 0 : aside)
        width: (!root.pointed ? 34 : root.buildings ? 12 : 18) * Theme.u
        source: root.art
    }

    Buildings {
        id: built

        readonly property real lift: (root.hotel ? -3.5 : root.upright ? -8 : -7.5) * Theme.u
        readonly property real aside: root.hotel ? 7 * Theme.u : 0

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: root.inwards.x * lift + (root.upright ? aside : 0)
        anchors.verticalCenterOffset: root.inwards.y * lift - (root.upright ? 0 : aside)
        count: root.buildings
        vertical: !root.upright
        houseSize: Math.min((root.upright ? 21 : 19) * Theme.u, (root.span - 2 * Theme.u) / Math.max(1, count))
    }
}
