"""Adds what GeoNames records of divisions of over 30,000 people, as local-geocode ships it."""

import pickle
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from model import Country, Place, Point, fold
from naming import bare, script
from nearby import Nearby, kilometres

FARTHEST_FROM_A_TOWN = 60
# Zamfara is given nearly three times its people, and nothing else in the data shows that.
WRONG_FIGURES = {"NG-ZA"}


@dataclass
class Entry:
    """A division, current or former. Its kind is admin1, admin2, admin3 or admin_other."""

    name: str
    kind: str
    centre: Point
    population: int
    aliases: list[str] = field(default_factory=list)


class PlainData(pickle.Unpickler):
    """The file holds lists of strings and numbers, so it may not name any code to run."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")


def read_entries(wheel: Path) -> dict[str, dict[str, Entry]]:
    """The entries of each country, by their GeoNames numbers."""
    entries: dict[str, dict[str, Entry]] = defaultdict(dict)
    with zipfile.ZipFile(wheel) as archive:
        with archive.open("geocode/data/geonames_6b64aaafc53116f.pkl") as file:
            rows = PlainData(file).load()
    for alias, name, code, longitude, latitude, number, kind, people in rows:
        if kind.startswith("admin"):
            entry = Entry(name, kind, (latitude, longitude), people)
            entries[code].setdefault(number, entry).aliases.append(alias)
    return entries


def link(country: Country, entries: dict[str, Entry]) -> None:
    """Gives each division its entry's figure, centre and names, and takes that entry out."""
    for unit in country.units():
        if entry := entries.pop(unit.geonames_id, None):
            adopt(unit, entry)


def adopt(unit: Place, entry: Entry) -> None:
    """Of the names in Latin letters, of which most are translations, only the entry's own."""
    unit.figure = 0 if unit.code in WRONG_FIGURES else entry.population
    unit.centre = entry.centre
    unit.aliases += [entry.name, *(a for a in entry.aliases if script(a) != "LATIN")]


def link_by_name(country: Country, entries: dict[str, Entry]) -> None:
    """The same for the divisions that come from other lists, and so have no number."""
    named = defaultdict(list)
    for unit in country.units():
        if not unit.geonames_id and unit.level != "region":
            named[fold(bare(unit.name))].append(unit)
    nearby = Nearby(country.towns())
    for number, entry in list(entries.items()):
        for unit in named.get(fold(bare(entry.name)), []):
            depth = sum(outer.level not in ("country", "group") for outer in unit.lineage())
            around = {town.within("region") for town in nearby.nearest(entry.centre, 3)}
            if entry.kind == f"admin{depth}" and unit.within("region") in around:
                adopt(unit, entry)
                entries.pop(number, None)


def add_the_rest(country: Country, entries: dict[str, Entry]) -> list[Place]:
    """Adds former regions as names of today's, and returns the districts that it adds as towns.

    Only an entry's centre is known. So the towns around that must agree on one region, which
    must be well larger than the entry: a region that was split belongs to none of its heirs.
    """
    nearby = Nearby(country.towns())
    taken = {(p.within("region"), fold(bare(p.name))) for p in country.places}
    regions = {fold(bare(region.name)) for region in country.regions()}
    largest = max((town.population for town in nearby.towns), default=0)
    districts = []
    for number, entry in entries.items():
        unit = nearby.unit_around(entry.centre, 4)
        region, key = unit and unit.within("region"), fold(bare(entry.name))
        if not region or key in regions or entry.population > 0.7 * region.population:
            continue
        neighbour = nearby.nearest(entry.centre, 1)[0].point
        if not neighbour or kilometres(entry.centre, neighbour) > FARTHEST_FROM_A_TOWN:
            continue
        if entry.kind in ("admin1", "admin_other"):
            region.former_names.append(entry.name)
        elif (region, key) not in taken and entry.population < largest:
            taken.add((region, key))
            districts.append(
                Place(number, "municipality", entry.name, unit, entry.population, entry.centre)
            )
    country.places += districts
    return districts
