"""Matches Natural Earth's outlines to today's divisions, and simplifies them."""

import json
import math
import zipfile
from collections import Counter, defaultdict
from pathlib import Path

import shapely
from shapely.geometry import MultiPolygon, Polygon, mapping, shape
from shapely.geometry.base import BaseGeometry

from model import Country, Place

Sheet = list[tuple[str, BaseGeometry]]
LARGEST_BYTES = 120_000


def read_sheets(wheel: Path) -> dict[str, list[Sheet]]:
    """The maps of each country. Their files are named by hash, so their codes tell."""
    sheets: dict[str, list[Sheet]] = defaultdict(list)
    with zipfile.ZipFile(wheel) as archive:
        for name in sorted(n for n in archive.namelist() if n.endswith(".geojson")):
            sheet: Sheet = [
                (str(f["properties"].get("ISO")), shape(f["geometry"]).buffer(0))
                for f in json.loads(archive.read(name))["features"]
                if f["geometry"]
            ]
            for code, _ in Counter(iso[:2] for iso, _ in sheet).most_common(1):
                sheets[code].append(sheet)
    return sheets


def match(country: Country, sheet: Sheet) -> dict[str, BaseGeometry]:
    """Outlines by code. Of an outdated map, only those that still fit their regions' towns.

    The towns inside an outline say what it is, since codes change. An outline without
    towns, such as an inset, goes by its code.
    """
    towns = [town for town in country.towns() if town.within("region")]
    points = shapely.STRtree([shapely.Point(t.point[::-1]) for t in towns if t.point])
    by_code = {place.code: place for place in country.places}
    parts: dict[Place, list[BaseGeometry]] = defaultdict(list)
    held: Counter[Place | None] = Counter()
    covered: Counter[Place] = Counter()
    seen = 0
    for iso, outline in sheet:
        inside = [towns[i] for i in points.query(outline, "contains")]
        seen += len(inside)
        for level in ("region", "province"):
            votes = Counter(town.within(level) for town in inside)
            unit = by_code[iso].within(level) if iso in by_code else None
            for winner, count in votes.most_common(1):
                if count > 0.7 * len(inside) and len(inside) > 2 or not unit:
                    unit = winner if count > 0.7 * len(inside) or level == "region" else None
            if unit:
                parts[unit].append(outline)
                held[unit] += votes[unit]
                covered[unit] += len(inside)
    regions = country.regions()
    sizes = Counter(unit for town in towns for unit in town.lineage())
    drawn = [region for region in regions if region in parts]
    if len(drawn) < len(regions) or sum(held[region] for region in drawn) < 0.88 * seen:
        drawn = [r for r in drawn if held[r] >= max(0.8 * covered[r], 0.65 * sizes[r])]
    if 2 * len(drawn) <= len(regions):
        return {}
    finer = [u for u in parts if u.level == "province" and held[u] >= 0.6 * sizes[u]]
    kept = drawn + (finer if len(finer) > len(regions) else [])
    return {unit.code: shapely.union_all(parts[unit]) for unit in kept}


def simplify(outline: BaseGeometry, tolerance: float) -> list[list[list[list[float]]]]:
    """A MultiPolygon's coordinates without specks, and clockwise as d3-geo wants."""
    pieces = [p for p in shapely.get_parts(outline) if isinstance(p, Polygon)]
    largest = max(piece.area for piece in pieces)
    fine = min(tolerance, math.sqrt(largest) / 10)
    digits = math.ceil(-math.log10(fine / 2))
    least = min(largest, (3 * tolerance) ** 2)
    solid = [
        Polygon(p.exterior, [r for r in p.interiors if Polygon(r).area > tolerance**2])
        for p in pieces
        if p.area >= least
    ]
    rounded = shapely.set_precision(MultiPolygon(solid).simplify(fine).buffer(0), 10**-digits)
    wound = shapely.orient_polygons(MultiPolygon([*shapely.get_parts(rounded)]), exterior_cw=True)
    return [
        [[[round(x, digits), round(y, digits)] for x, y in ring] for ring in polygon]
        for polygon in mapping(wound)["coordinates"]
    ]


def draw(country: Country, sheets: list[Sheet]) -> str | None:
    """A JSON object of MultiPolygon coordinates by code, from the best map there is."""
    outlines = max((match(country, sheet) for sheet in sheets), key=len, default={})
    if not outlines:
        return None
    west, south, east, north = max(
        shapely.get_parts(shapely.union_all([*outlines.values()])), key=lambda p: p.area
    ).bounds
    tolerance = max(east - west, north - south) / 700
    while True:
        drawn = {code: simplify(outline, tolerance) for code, outline in outlines.items()}
        text = json.dumps(drawn, separators=(",", ":"))
        if len(text) <= LARGEST_BYTES:
            return text
        tolerance *= 1.3
