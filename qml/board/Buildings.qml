pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// One to four houses, or at 5 the hotel.
Grid {
    id: root

    property int count
    property bool vertical: false
    property real houseSize: 20 * Theme.u
    property real hotelSize: 28 * Theme.u
    readonly property bool isHotel: count === 5

    columns: vertical ? 1 : 4

    Repeater {
        model: root.isHotel ? 1 : root.count

        Picture {
            width: root.isHotel ? root.hotelSize : root.houseSize
            source: root.isHotel ? Theme.hotel : Theme.house
        }
    }
}
