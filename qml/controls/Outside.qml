import QtQuick

// A containment mask: all of an area, except what another item covers.
QtObject {
    required property Item area
    required property Item hole

    function contains(place: point): bool {
        const isWithin = place.x >= 0 && place.y >= 0 && place.x < area.width && place.y < area.height;
        return isWithin && !(hole.visible && hole.contains(hole.mapFromItem(area, place)));
    }
}
