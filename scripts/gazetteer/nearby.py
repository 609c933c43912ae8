"""Finds the towns nearest to a point."""

import math

import numpy

from model import Place, Point

KM_PER_DEGREE = 111.2


def kilometres(one: Point, other: Point) -> float:
    """On a flat map, which is close enough over a few hundred kilometres."""
    east = (one[1] - other[1]) * math.cos(math.radians(one[0]))
    return KM_PER_DEGREE * math.hypot(one[0] - other[0], east)


class Nearby:
    """An index of some towns."""

    def __init__(self, towns: list[Place]) -> None:
        self.towns = towns
        self.points = numpy.array([town.point for town in towns]).reshape(-1, 2)

    def nearest(self, point: Point, count: int) -> list[Place]:
        """So many towns, the nearest first."""
        offsets = (self.points - point) * (1, math.cos(math.radians(point[0])))
        order = numpy.argsort((offsets**2).sum(axis=1), kind="stable")
        return [self.towns[i] for i in order[:count]]

    def unit_around(self, point: Point, count: int) -> Place | None:
        """The smallest division in a region that holds all of the nearest towns."""
        towns = self.nearest(point, count)
        for unit in [*towns[0].lineage()][1:] if towns else []:
            if unit.within("region") and all(unit in town.lineage() for town in towns):
                return unit
        return None
