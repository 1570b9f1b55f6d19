import QtQuick
import Kleppesto
import ".."
import "../controls"

// Hands each finger, pen or click to the control that it landed on. Qt's TapHandler follows one contact at a time,
// so a hand resting on a control would swallow the tap beside it.
Item {
    id: root

    required property TouchGuard guard
    required property Item scene
    // By the contact's number.
    readonly property var presses: new Map()

    // The topmost one.
    function controlAt(item: Item, place: point): Tappable {
        if (!(item.visible && item.enabled))
            return null;
        const control = item as Tappable;
        if ((control || item.clip) && !item.contains(item.mapFromItem(null, place)))
            return null;
        if (control)
            return control;
        let found = null, height = -Infinity;
        for (const child of item.children) {
            const hit = child.z >= height ? controlAt(child, place) : null;
            if (hit)
                [found, height] = [hit, child.z];
        }
        return found;
    }

    function listOf(item: Item): Flickable {
        return !item ? null : (item as Flickable)?.interactive ? item as Flickable : listOf(item.parent);
    }

    function take(contact: int): var {
        const press = presses.get(contact);
        presses.delete(contact);
        // A control that has been destroyed has no properties.
        if (press?.control.contacts)
            press.control.contacts--;
        return press;
    }

    // Scrolling a list, or stopping one, is no tap.
    function scrolled(press: var, place: point): bool {
        if (!press.list?.interactive)
            return false;
        const moved = Math.abs(press.list.contentX + press.list.contentY - press.offset);
        const slid = Math.hypot(place.x - press.place.x, place.y - press.place.y);
        return press.wasFlicking || moved > 6 * Theme.u || slid > 40 * Theme.u;
    }

    Connections {
        target: root.guard

        function onLanded(contact: int, place: point): void {
            const control = root.controlAt(root.scene, place);
            if (!control)
                return;
            const list = root.listOf(control);
            control.contacts++;
            control.landing = place;
            root.presses.set(contact, {control, place, list, touched: control.showing(), isBackdrop: control.isBackdrop,
                                       wasFlicking: list?.flicking, offset: list ? list.contentX + list.contentY : 0});
        }

        function onLifted(contact: int, place: point): void {
            const press = root.take(contact);
            if (!press || root.scrolled(press, place))
                return;
            // Not `isLive`: the bindings of a control on its way out have stopped.
            if (press.control.visible && press.control.enabled) {
                press.control.stroke = Qt.point(place.x - press.place.x, place.y - press.place.y);
                press.control.attempt(press.touched);
            } else if (!press.isBackdrop) {
                root.x = place.x;
                root.y = place.y;
                Touch.explain(root.guard.whyGone(), root);
            }
        }

        function onLost(contact: int): void {
            root.take(contact);
        }
    }
}
