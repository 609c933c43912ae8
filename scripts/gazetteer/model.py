"""The tree of places that the other modules read, add to and write."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

FOLDED = {
    **dict.fromkeys([*range(0x300, 0x370), *map(ord, "'’‘ʻ")], ""),
    **dict.fromkeys(map(ord, "-–.,/()"), " "),
}


class Usage(StrEnum):
    """How much a name needs around it before it counts. NameUsage.java reads these marks."""

    ANYWHERE = ""
    ALONE = "="
    QUALIFIED = "?"
    CODE = "^"
    TRAILING = "%"
    QUALIFIER = ">"
    DEMONYM = "*"


Point = tuple[float, float]


@dataclass(eq=False)
class Place:
    """A country, group of regions, region, province or municipality. Only towns have a point."""

    code: str
    level: str
    name: str
    parent: "Place | None"
    population: int = 0
    point: Point | None = None
    aliases: list[str] = field(default_factory=list)
    names: dict[str, tuple[Usage, str]] = field(default_factory=dict)
    # Folded names that mean nothing abroad.
    local: set[str] = field(default_factory=set)
    # What GeoNames calls a division: a path such as IN.41.003, and a number.
    geonames_code: str = ""
    geonames_id: str = ""
    former_codes: list[str] = field(default_factory=list)
    # Names of divisions that were merged into this one.
    former_names: list[str] = field(default_factory=list)
    # A division's population as its source gives it, or 0 if it must be estimated.
    figure: int = 0
    # The people known to live in a division whose towns GeoNames lacks.
    least_population: int = 0
    centre: Point | None = None

    def recode(self, code: str) -> None:
        """Gives the place another code. The old one still resolves."""
        self.former_codes.append(self.code)
        self.code = code

    def lineage(self) -> Iterator["Place"]:
        """This place, then each that contains it."""
        place: Place | None = self
        while place:
            yield place
            place = place.parent

    def within(self, level: str) -> "Place | None":
        """The widest place of a level in the lineage."""
        return next((p for p in reversed([*self.lineage()]) if p.level == level), None)

    def call(self, name: str, usage: Usage) -> None:
        """Gives the place a name, or an existing name another usage."""
        self.names[fold(name)] = (usage, name)


@dataclass
class Country:
    """A country's places, each after its parent."""

    root: Place
    languages: list[str]
    places: list[Place] = field(default_factory=list)
    zone: str = "UTC"
    census: str = ""

    def towns(self) -> list[Place]:
        """The places that have a point."""
        return [place for place in self.places if place.point]

    def regions(self) -> list[Place]:
        """The first-level divisions."""
        return [place for place in self.places if place.level == "region"]

    def units(self) -> list[Place]:
        """The divisions of every level."""
        return [place for place in self.places if not place.point]

    def sort(self) -> None:
        """Puts each place after its parent again, once some have been moved."""
        self.places.sort(key=lambda place: (bool(place.point), len([*place.lineage()])))


def fold(name: str) -> str:
    """A key under which spellings of one name meet. Java folds again when it loads."""
    return " ".join(unicodedata.normalize("NFKD", name).translate(FOLDED).casefold().split())
