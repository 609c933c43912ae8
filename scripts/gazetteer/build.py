"""Writes the gazetteer's resources: build.py SUPERSET_WHEEL LOCAL_GEOCODE_WHEEL OUTPUT_FOLDER.

A table is gzipped text. It opens with a line of time zone and census, and then has one
line of tab-separated cells for each place:

- its code and any former ones, with spaces between. Towns have none.
- the initial of its level. A group of regions counts as a region.
- the number of lines back to its parent
- its population, after a "~" if that is a division's and an estimate
- latitude and longitude in hundredths of a degree, for a town or a division with no towns
- its name, and each of its marked names, where "~" stands for the name
"""

import gzip
import shutil
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import chile
import england
import outlines
import register
from abroad import world
from capitals import capitals
from curation import curate
from divisions import reconcile
from model import Country, Place
from naming import Judge, name_places
from populations import apportion, size_seats
from sources import read_countries
from variants import add_variants

Cell = tuple[int, int]


def lines(places: list[Place]) -> list[str]:
    """One line for each place. A parent that is left out gives way to its own."""
    position = {place.code: i for i, place in enumerate(places)}
    inhabited = {unit for place in places if place.point for unit in place.lineage()}
    written = []
    for i, place in enumerate(places):
        above = (position[p.code] for p in [*place.lineage()][1:] if p.code in position)
        at = place.point or (None if place in inhabited else place.centre)
        point = [str(round(100 * degrees)) for degrees in at] if at else ["", ""]
        names = [
            usage + ("~" if name == place.name else name) for usage, name in place.names.values()
        ]
        back = str(i - next(above, i))
        code = "" if place.point else " ".join([place.code, *place.former_codes])
        level = "r" if place.level == "group" else place.level[0]
        mark = "~" if place.parent and not place.point and not place.figure else ""
        cells = [code, level, back, f"{mark}{place.population}", *point]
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


def divide(country: Country, entries: dict[str, register.Entry]) -> None:
    """Settles a country's divisions, and gives them populations by which to judge their names."""
    register.link(country, entries)
    reconcile(country)
    if country.root.code == "CL":
        chile.complete(country)
    if country.root.code == "GB":
        england.divide(country)
    register.link_by_name(country, entries)
    apportion(country)


def name(country: Country, judge: Judge) -> None:
    """Gives a country's places their names by rule."""
    name_places(country, judge)
    if country.root.code == "CL":
        chile.prefer_comunas(country)


def main(maps: Path, figures: Path, output: Path) -> None:
    """Builds every table and map."""
    countries = read_countries()
    entries = register.read_entries(figures)
    for code, country in countries.items():
        divide(country, entries[code])
    judge = Judge(countries)
    sheets = outlines.read_sheets(maps)
    grid = defaultdict(list)
    # Districts and guessed sizes serve to read names. They would count people twice.
    districts: set[Place] = set()
    uncounted = {t for c in countries.values() for t in c.towns() if t.population == 0}
    for code, country in countries.items():
        for town in country.towns():
            grid[cell(town)].append(town)
        size_seats(country)
        districts.update(register.add_the_rest(country, entries[code]))
        name(country, judge)
    curate(countries)
    for country in countries.values():
        add_variants(country, judge)
        if country.census:
            guessed = districts | uncounted
            apportion(replace(country, places=[p for p in country.places if p not in guessed]))

    for folder in ("countries", "outlines"):
        shutil.rmtree(output / folder, ignore_errors=True)
    write(output / "capitals.tsv.gz", capitals(countries))
    write(output / "world.tsv.gz", "\n".join(["UTC\t", *lines(world(countries, judge, districts))]))
    for code, country in countries.items():
        places = [country.root, *country.places, *across_the_border(country, grid)]
        heading = f"{country.zone}\t{country.census}"
        write(output / f"countries/{code}.tsv.gz", "\n".join([heading, *lines(places)]))
        if drawn := outlines.draw(country, sheets.get(code, [])):
            write(output / f"outlines/{code}.json.gz", drawn)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
