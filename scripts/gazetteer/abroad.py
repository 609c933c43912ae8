"""Chooses the places and names that are known outside their own country."""

import re
from dataclasses import replace

from model import Country, Place, Usage, fold
from naming import BEARINGS, Judge, zipf

LEAST_KNOWN = 15_000
LEAST_BELIEVED = 100_000
LEAST_FAMOUS = 1_000_000
LEAST_TRANSLATED = 300_000
LEAST_REGION_IN_A_SENTENCE = 3_000_000
CODES_KNOWN = {"AU", "CA", "US"}
NUMBERED = re.compile(r"\w+ region|region (?:[ivx]+|\d+)")
READERS = ["es", "pt", "fr"]


def world(countries: dict[str, Country], judge: Judge, unknown: set[Place]) -> list[Place]:
    """Every country, its ISO divisions and its larger towns, less those that are unknown abroad."""
    known = [
        (place, country)
        for country in countries.values()
        for place in [country.root, *country.places]
        if place not in unknown
        if place.level in ("country", "group", "region")
        or (place.population >= LEAST_KNOWN if place.point else "-" in place.code)
    ]
    famous = {fold(place.name) for place, _ in known if place.population >= LEAST_BELIEVED}
    cities = {
        (place.within("region"), fold(place.name)): place.population
        for place, _ in known
        if place.point and place.population >= LEAST_BELIEVED
    }
    seen = []
    for place, country in known:
        # Whoever writes "Brest" and means Belarus means the city, and not all of its region.
        namesakes = [cities[place, key] for key in place.names if (place, key) in cities]
        far = replace(place, names={}, population=min([place.population, *namesakes]))
        for key, (usage, name) in place.names.items():
            if usage is not Usage.DEMONYM and travels(key, place, famous):
                far.call(name, usage_abroad(key, place, country, judge))
        seen.append(far)
    return seen


def travels(key: str, place: Place, famous: set[str]) -> bool:
    """Whether a name is worth keeping. GeoNames lists many spellings that nobody writes."""
    own = fold(place.name)
    if not place.point or key in own:
        return True
    if place.population < (LEAST_TRANSLATED if key.isascii() else LEAST_BELIEVED):
        return False
    if key in famous:
        return False  # Changchun is also spelt "Cancun"
    return not key.isascii() or any(zipf(key, language) > 1 for language in [*READERS, "en"])


def usage_abroad(key: str, place: Place, country: Country, judge: Judge) -> Usage:
    """How far a name can be trusted in an event of another country."""
    usage, name = place.names[key]
    postal = country.root.code in CODES_KNOWN
    if key in place.local or BEARINGS.fullmatch(key) or NUMBERED.fullmatch(key):
        return Usage.QUALIFIER
    if not place.parent or usage in (Usage.QUALIFIED, Usage.QUALIFIER):
        return usage
    if usage in (Usage.CODE, Usage.TRAILING):
        return usage if postal else Usage.QUALIFIER
    if key.isascii() and len(key) < 4 and usage is Usage.ALONE:
        return Usage.QUALIFIED
    share = 0.1 if place.point and key not in fold(place.name) else 1
    earned = judge.usage(key, place.population * share, READERS)
    if place.population < LEAST_BELIEVED:
        distinct = earned is usage is Usage.ANYWHERE and place.population >= LEAST_BELIEVED / 2
        return Usage.ALONE if distinct else Usage.QUALIFIED
    famous_city = place.point and place.population >= LEAST_FAMOUS and name == place.name
    if earned is Usage.QUALIFIED and famous_city:
        return Usage.ALONE  # Paris is written about far beyond its size
    if earned is not Usage.ANYWHERE:
        return earned
    obscure = name != place.name or place.population < LEAST_REGION_IN_A_SENTENCE
    return Usage.ALONE if obscure and not place.point and not country.census else usage
