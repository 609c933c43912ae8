"""Writes the gazetteer's resources: build.py SUPERSET_WHEEL OUTPUT_FOLDER.

A table is gzipped text. It opens with a line of time zone and census, and then has one
line of tab-separated cells for each place: code (towns have none), initial of the level,
lines back to its parent, population, latitude and longitude in hundredths of a degree,
name, and each of its marked names, where "~" stands for the name.
"""

import gzip
import shutil
import sys
from collections import defaultdict
from pathlib import Path

import chile
import outlines
from abroad import world
from capitals import capitals
from curation import curate
from model import Country, Place
from naming import Judge, name_places
from sources import apportion, read_countries

Cell = tuple[int, int]


def lines(places: list[Place]) -> list[str]:
    """One line for each place. A parent that is left out gives way to its own."""
    position = {place.code: i for i, place in enumerate(places)}
    written = []
    for i, place in enumerate(places):
        above = (position[p.code] for p in [*place.lineage()][1:] if p.code in position)
        point = [str(round(100 * degrees)) for degrees in place.point] if place.point else ["", ""]
        names = [
            usage + ("~" if name == place.name else name) for usage, name in place.names.values()
        ]
        back = str(i - next(above, i))
        code = "" if place.point else place.code
        cells = [code, place.level[0], back, str(place.population), *point]
        written.append("\t".join([*cells, place.name, *names]))
    return written


def cell(town: Place) -> Cell:
    """The quarter-degree square in which a town lies."""
    assert town.point
    return int(town.point[0] * 4 // 1), int(town.point[1] * 4 // 1)


def across_the_border(country: Country, grid: dict[Cell, list[Place]]) -> list[Place]:
    """Foreign towns, so that a point just abroad is not taken for one at home."""
    cells = {cell(town) for town in country.towns()}
    near = {(y + dy, x + dx) for y, x in cells for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
    return [
        Place(town.code, "abroad", name, None, 0, town.point)
        for square in sorted(near)
        for town in grid.get(square, [])
        if (root := [*town.lineage()][-1]) is not country.root and (name := root.name)
    ]


def write(path: Path, text: str) -> None:
    """Compresses without a date, so that a rebuild gives the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def main(wheel: Path, output: Path) -> None:
    """Builds every table and map."""
    countries = read_countries()
    chile.complete(countries["CL"])
    judge = Judge(countries)
    grid = defaultdict(list)
    for country in countries.values():
        name_places(country, judge)
        for town in country.towns():
            grid[cell(town)].append(town)
    chile.prefer_comunas(countries["CL"])
    curate(countries)
    for country in countries.values():
        apportion(country)

    sheets = outlines.read_sheets(wheel)
    for folder in ("countries", "outlines"):
        shutil.rmtree(output / folder, ignore_errors=True)
    write(output / "capitals.tsv.gz", capitals(countries))
    write(output / "world.tsv.gz", "\n".join(["UTC\t", *lines(world(countries, judge))]))
    for code, country in countries.items():
        places = [country.root, *country.places, *across_the_border(country, grid)]
        heading = f"{country.zone}\t{country.census}"
        write(output / f"countries/{code}.tsv.gz", "\n".join([heading, *lines(places)]))
        if drawn := outlines.draw(country, sheets.get(code, [])):
            write(output / f"outlines/{code}.json.gz", drawn)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
