"""pygame's SVG reader and pytmx drop some things silently, so the assets must not use them."""

import re
from xml.etree import ElementTree

from assets import asset

DRAWN = {"svg", "g", "defs", "title", "desc", "path", "rect", "circle", "ellipse", "line"}
DRAWN |= {"polyline", "polygon", "linearGradient", "radialGradient", "stop"}


def test_art_uses_only_what_pygame_draws():
    paths = list(asset("").rglob("*.svg"))
    assert paths
    for path in paths:
        text = path.read_text(encoding="utf-8")
        root = ElementTree.fromstring(text)
        assert {node.tag.split("}")[-1] for node in root.iter()} <= DRAWN, path
        assert "viewBox" in root.attrib, path
        assert not re.search(r"rgba\(|hsla?\(|clip-path|mask=|filter=", text), path
        for node in root.iter():
            if node.tag.endswith("Gradient") and node.get("gradientUnits") != "userSpaceOnUse":
                places = (node.get(key, "0") for key in ("x1", "x2", "y1", "y2", "cx", "cy", "r"))
                assert all(place == "0" or place.endswith("%") for place in places), path


def test_maps_use_only_what_pytmx_reads():
    paths = list(asset("").rglob("*.tmx"))
    assert paths
    for path in paths:
        for node in ElementTree.parse(path).iter():
            assert not {"class", "template", "offsetx", "offsety"} & set(node.attrib), path
            if node.tag == "image":
                assert (path.parent / node.get("source")).is_file(), path
