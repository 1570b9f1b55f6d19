"""Seeded ways to spoil a file."""

import copy
import json

from kleppesto_qt.storage.saves import save_format

_ODD_VALUES = [
    *(None, True, False, 0, 1, 2, 5, 7, 39, 40, 99, -1, 10**9, 10**30, 1.5, float("nan"), float("inf")),
    *("", " ", "x", "7", "{amount}", "<b>%1</b>", "\0", "\ud800", "å" * 3000, "../x.png", "luck", "luck.release"),
    *([], [[]], [0], [99], ["x"], {}, {"": None}, {"nn": "x"}),
]
_ODD_BYTES = [b"\0", b"\xff", b"\xc3", b"\x81", b'"', b"\\", b",", b";", b"\n", b"{", b"]", b"-", b"9", b"[" * 2000]


def of_bytes(content, chance):
    at, length = chance.randrange(len(content)), chance.choice([1, 1, 4, 60, 4000])
    digits = [number for number, byte in enumerate(content) if chr(byte) in "0123456789"] or [at]
    digit = chance.choice(digits)
    return chance.choice(
        [
            content[:at],
            content[:at] + content[at + length :],
            content[: at + length] + content[at:],
            content[:at] + chance.choice(_ODD_BYTES) + content[at:],
            content[:at] + chance.randbytes(length) + content[at + length :],
            content[:at] + bytes(length) + content[at + length :],
            content[:digit] + b"%d" % chance.randrange(10) + content[digit + 1 :],
            content.decode().encode("utf-16")[: 2 * at + 1],
        ]
    )


def _slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from _slots(value[key])


def of_data(data, chance):
    """It stays JSON."""
    data = copy.deepcopy(data)
    for _ in range(chance.choice([1, 1, 2, 4])):
        slots = list(_slots(data))
        if not slots:
            break
        (holder, key), (other, other_key) = chance.choices(slots, k=2)
        alike = [each[name] for each, name in slots if name == key]
        action = chance.randrange(6)
        if action == 0:
            del holder[key]
        elif action == 1 and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(holder[key]))
        elif action == 1:
            holder[f"{key}s"] = holder.pop(key)
        else:
            holder[key] = copy.deepcopy(
                chance.choice([[other[other_key]], alike, _ODD_VALUES, _ODD_VALUES][action - 2])
            )
    return data


def of_json(content, chance):
    return (
        of_bytes(content, chance)
        if chance.random() < 0.4
        else json.dumps(of_data(json.loads(content), chance)).encode()
    )


def of_a_save_with_its_checksum_mended(content, chance):
    envelope = json.loads(content)
    edition = envelope["game"].pop("edition")
    game = of_data(envelope["game"], chance) | {"edition": edition}
    text = save_format.compact(game).encode(errors="replace").decode()
    return json.dumps(envelope | {"game": json.loads(text), "checksum": save_format._checksum(text)}).encode()


def of_a_history(content, chance):
    if chance.random() < 0.5:
        return of_bytes(content, chance)
    lines = content.splitlines()
    number = chance.randrange(len(lines))
    lines[number] = json.dumps(of_data(json.loads(lines[number]), chance), separators=(",", ":")).encode()
    return b"\n".join([*lines, b""])
