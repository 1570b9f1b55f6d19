"""The large pictures, which are cropped to whatever shape the window has."""

from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from kleppesto_qt.storage.paths import shipped

ART = shipped("resources") / "art"
SCENERY = sorted(
    path.relative_to(ART).as_posix() for path in ART.glob("*/c*.svg") if path.stem.startswith(("cov", "cen"))
)


def drawn(renderer, width, height, *element):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter, *element, QRectF(image.rect()))
    return image


@pytest.mark.parametrize("name", SCENERY)
def test_no_land_ends_in_a_cut_edge_inside_the_picture(qapp, name):
    root = ElementTree.parse(ART / name).getroot()
    paths = [path for path in root.findall(".//{*}path") if path.get("fill") != "none"]
    for number, path in enumerate(paths):
        path.set("id", f"path{number}")
    renderer = QSvgRenderer(ElementTree.tostring(root).replace(b"ns0:", b"").replace(b":ns0", b""))
    picture, cuts = renderer.viewBoxF(), []
    boxes = {
        key: renderer.transformForElement(key).mapRect(renderer.boundsOnElement(key))
        for key in (path.get("id") for path in paths)
    }
    land = {key: box for key, box in boxes.items() if box.width() > picture.width() / 5}
    assert land
    for key, box in land.items():
        image = drawn(renderer, round(box.width()), max(round(box.height()), 1), key)
        is_mirrored = renderer.transformForElement(key).m11() < 0
        for column, x in zip(
            (0, image.width() - 1), (box.left(), box.right())[:: -1 if is_mirrored else 1], strict=True
        ):
            edge = sum(image.pixelColor(column, y).alpha() > 100 for y in range(image.height()))
            if 0.5 < x < picture.width() - 0.5 and edge > 30:
                cuts.append(f"{edge} high at x = {x:.0f}")
    assert cuts == []
