"""Makes one current tree of the divisions, on which ISO 3166-2 and GeoNames disagree."""

import re
from collections import Counter

from model import Country, Place, fold
from naming import bare
from nearby import Nearby
from sources import iso_divisions

# A unit whose code matches lies in the other.
NESTED = {
    r"IE\.L\.3[3459]": "IE-D",
    r"IE\.M\.32": "IE-CO",
    "GB-(BDG|BEN|BEX|BNE|BRY|CMD|CRY|EAL|ENF|GRE|HAV|HCK|HIL|HMF|HNS|HRW|HRY|ISL|KEC|KTT|LBH"
    "|LEW|LND|MRT|NWM|RDB|RIC|STN|SWK|TWH|WFT|WND|WSM)": "GB.ENG.GLA",
}
# Regions that ISO does not list today, with the code that it last gave them.
WITHDRAWN = {
    "KZ.08": "KZ-BAY",
    "MK.F6": "MK-85",
    "NO.13": "NO-01",
    "NO.01": "NO-02",
    "NO.04": "NO-06",
    "NO.20": "NO-07",
    "NO.17": "NO-08",
    "NO.18": "NO-19",
    "NO.05": "NO-20",
}


def reconcile(country: Country) -> None:
    """Leaves regions that do not overlap, each with its towns and, if it has one, its ISO code."""
    nest_twins(country)
    fill_city_regions(country)
    for region in country.regions():
        if not has_iso_code(region):
            settle_overlap(country, region)
        elif not region.geonames_code:
            promote_parts(country, region)
    move_city_provinces(country)
    drop_abolished(country)
    for region in country.regions():
        if region.code in WITHDRAWN:
            region.recode(WITHDRAWN[region.code])
    country.sort()


def has_iso_code(unit: Place) -> bool:
    """GeoNames' codes have a full stop where ISO's have a hyphen."""
    return "-" in unit.code


def towns_in(country: Country, unit: Place) -> list[Place]:
    """A unit's towns, the largest first."""
    inside = (town for town in country.towns() if unit in town.lineage())
    return sorted(inside, key=lambda town: -town.population)


def inhabited(country: Country) -> set[Place]:
    """The units that have a town."""
    return {unit for town in country.towns() for unit in town.lineage()}


def nest(unit: Place, outer: Place) -> None:
    """Makes a unit a part of another, one level finer than it was."""
    unit.parent = outer
    unit.level = "province" if unit.level == "region" else "municipality"


def nest_twins(country: Country) -> None:
    """Nests the units that the two lists leave side by side."""
    by_code = {unit.code: unit for unit in country.units()}
    for pattern, outer in NESTED.items():
        for unit in country.units() if outer in by_code else []:
            if re.fullmatch(pattern, unit.code):
                nest(unit, by_code[outer])
    official = {unit.name: unit for unit in country.regions() if has_iso_code(unit)}
    for unit in country.regions():
        if not has_iso_code(unit) and unit.name in official:
            nest(unit, official[unit.name])


def fill_city_regions(country: Country) -> None:
    """Gives a region with no towns the city of its name, which was filed in the one around it."""
    filled = inhabited(country)
    for region in country.regions():
        if region in filled or not region.geonames_code or not has_iso_code(region):
            continue
        names = {city_name(name) for name in [region.name, *region.aliases] if name}
        cities = [t for t in country.towns() if names & {*map(fold, [t.name, *t.aliases])}]
        if city := max(cities, key=lambda town: town.population, default=None):
            own = city.parent
            if own and own.level != "region" and city_name(own.name) in names:
                own.parent = region
            elif own and len(towns_in(country, own)) > 1:
                city.parent = region


def city_name(name: str) -> str:
    """The key under which "Osh City" meets the town of Osh."""
    return fold(bare(name)).removesuffix(" city")


def settle_overlap(country: Country, outer: Place) -> None:
    """Chooses between a region of GeoNames and the regions of ISO that lie inside it."""
    inner = [r for r in country.regions() if r.geonames_code.startswith(outer.code + ".")]
    if not inner:
        return
    strays = towns_in(country, outer)
    settled = [town for region in inner for town in towns_in(country, region)]
    twin = next((region for region in inner if fold(region.name) == fold(outer.name)), None)
    if twin:
        # The ISO code was tied to one district of the region, as Ladakh's is to Leh.
        outer.recode(twin.code)
        twin.code, twin.name = twin.geonames_code, twin.aliases[0] or twin.name
    largest = max(strays + settled, key=lambda town: town.population, default=None)
    if twin or largest in strays:
        for region in inner:
            nest(region, outer)
        return
    outer.level = "group"
    for region in inner:
        region.parent = outer
    nearby = Nearby(settled)
    for town in strays:
        assert town.point
        town.parent = nearby.nearest(town.point, 1)[0].within("region")


def promote_parts(country: Country, region: Place) -> None:
    """Makes a group of a region, such as Iraqi Kurdistan, whose parts are like other regions."""

    def first_level(unit: Place) -> bool:
        return unit.geonames_code.count(".") == 1

    parts = [unit for unit in country.units() if unit.parent is region]
    if parts and all(map(first_level, parts)) and any(map(first_level, country.regions())):
        region.level = "group"
        for part in parts:
            part.level = "region"


def move_city_provinces(country: Country) -> None:
    """Gives a city's own region the province of the city's name, if that is all around the city.

    GeoNames files Lima's districts in the region that surrounds Lima. Where the city has no region
    of its own, it is the city that was misfiled.
    """
    towns = country.towns()
    nearby = Nearby(towns)
    for city in (town for town in towns if town.population >= 500_000):
        home = city.within("region")
        assert city.point
        for unit, count in Counter(t.parent for t in nearby.nearest(city.point, 6)).items():
            around = unit.within("region") if unit else None
            if not (unit and home and around) or around in (home, unit) or count < 3:
                continue
            if fold(bare(unit.name)) != fold(city.name):
                continue
            city.parent = unit
            if fold(city.name) in {fold(bare(name)) for name in [home.name, *home.aliases]}:
                unit.parent = home
                around.figure -= home.figure if around.figure > home.figure else 0


def drop_abolished(country: Country) -> None:
    """Drops the regions that have no towns, unless both lists have them.

    Those are abolished, or are territories with a country code of their own. Where a country
    has merged regions, the names of those that went become names of the ones that took them.
    """
    filled = inhabited(country)
    gone = [
        region
        for region in country.regions()
        if region not in filled and not (region.geonames_code and has_iso_code(region))
    ]
    country.places = [
        place
        for place in country.places
        if place.within("region") not in gone
        and (place.within("region") or place.level == "group" or not place.within("group"))
    ]
    listed = iso_divisions(country.root.code)
    kinds = Counter(listed[r.code]["type"] for r in country.regions() if r.code in listed)
    if not kinds or not all(map(has_iso_code, country.regions())):
        return
    nearby = Nearby(country.towns())
    for region in gone:
        entry = listed.get(region.code)
        if entry and entry["latLng"] and entry["type"] == kinds.most_common(1)[0][0]:
            unit = nearby.unit_around(tuple(entry["latLng"]), 2)
            if heir := unit and unit.within("region"):
                heir.former_names.append(region.name)
