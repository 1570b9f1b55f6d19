"""What the game asks of Windows, heard by stand-ins. Whether Windows then does it has not been tried."""

import ctypes
import struct
import sys
from types import SimpleNamespace
from uuid import UUID

import pytest

from kleppesto_qt.app import awake, edge_swipes


@pytest.fixture
def windows(monkeypatch):
    libraries = SimpleNamespace(kernel32=SimpleNamespace(), shell32=SimpleNamespace())
    for module in awake, edge_swipes:
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", libraries, raising=False)
    if sys.platform != "win32":
        monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    return libraries


def test_both_the_display_and_the_machine_are_kept_awake_and_then_let_go(qapp, windows):
    states = []
    windows.kernel32.SetThreadExecutionState = lambda state: states.append(state.value)
    keeper = awake.Awake()
    for wanted in (True, True, False):
        keeper.hold(wanted)
    assert states == [0x80000003, 0x80000000]


def test_the_windows_property_store_is_told_to_disable_edge_swipes(windows):
    pointer, heard = ctypes.c_void_p, []

    @ctypes.WINFUNCTYPE(ctypes.c_long, pointer, pointer, pointer)
    def set_value(_, key, value):
        key, value = ctypes.string_at(key, 20), ctypes.string_at(value, 10)
        heard.append((str(UUID(bytes_le=key[:16])), *struct.unpack("<I", key[16:]), *struct.unpack("<H6xh", value)))
        return 0

    @ctypes.WINFUNCTYPE(ctypes.c_ulong, pointer)
    def release(_):
        heard.append("released")
        return 0

    # QueryInterface, AddRef, Release, GetCount, GetAt, GetValue, SetValue, Commit.
    methods = (pointer * 8)(0, 0, ctypes.cast(release, pointer), 0, 0, 0, ctypes.cast(set_value, pointer), 0)
    store = pointer(ctypes.addressof(methods))

    def get_store(window, interface, result):
        heard.append((window.value, str(UUID(bytes_le=interface))))
        result.contents.value = ctypes.addressof(store)

    windows.shell32.SHGetPropertyStoreForWindow = get_store
    edge_swipes.disable(SimpleNamespace(winId=lambda: 77))
    assert heard == [
        (77, "886d8eeb-8cf2-4446-8d02-cdba1dbdcf99"),
        ("32ce38b2-2c9a-41b1-9bc5-b3784394aa44", 2, 11, -1),
        "released",
    ]


def test_a_windows_with_no_property_store_is_no_fault(windows):
    asked = []
    windows.shell32.SHGetPropertyStoreForWindow = lambda *arguments: asked.append(arguments)
    edge_swipes.disable(SimpleNamespace(winId=lambda: 77))
    assert len(asked) == 1
