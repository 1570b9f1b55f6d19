"""Stops Windows from taking a hand that comes in over the screen's edge for one of its own swipes.

It sets the window's System.EdgeGesture.DisableTouchWhenFullscreen, which Microsoft documents for Windows 8 to 10.
"""

import ctypes
import struct
import sys

from PySide6.QtGui import QWindow

_PROPERTY_STORE = "886d8eeb-8cf2-4446-8d02-cdba1dbdcf99"
# The two parts of a PROPERTYKEY.
_EDGE_GESTURE = "32ce38b2-2c9a-41b1-9bc5-b3784394aa44"
_DISABLE_TOUCH = struct.pack("<I", 2)
# A PROPVARIANT of the type VT_BOOL, which is 11, with VARIANT_TRUE.
_TRUE = struct.pack("<H6xh14x", 11, -1)
# Places in the table of IPropertyStore's methods.
_RELEASE = 2
_SET_VALUE = 6


def disable(window: QWindow) -> None:
    """Switches the swipes off for as long as the window fills the screen. On other systems it does nothing."""
    if sys.platform == "win32":
        from uuid import UUID

        pointer = ctypes.c_void_p
        store = pointer()
        get_store = ctypes.windll.shell32.SHGetPropertyStoreForWindow
        get_store(pointer(window.winId()), UUID(_PROPERTY_STORE).bytes_le, ctypes.pointer(store))
        if not store:
            return
        methods = ctypes.cast(store, ctypes.POINTER(ctypes.POINTER(pointer))).contents
        set_value = ctypes.WINFUNCTYPE(ctypes.c_long, pointer, pointer, pointer)(methods[_SET_VALUE])
        release = ctypes.WINFUNCTYPE(ctypes.c_ulong, pointer)(methods[_RELEASE])
        set_value(store, UUID(_EDGE_GESTURE).bytes_le + _DISABLE_TOUCH, _TRUE)
        release(store)
