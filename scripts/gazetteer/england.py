"""Divides England into London and its eight other regions, for which ISO has no codes."""

from model import Country, Place
from nearby import Nearby

# Each region's counties and unitary authorities, by their ISO codes.
REGIONS = {
    "GB.NE": ("North East", "DAL DUR GAT HPL MDB NBL NET NTY RCC SND STT STY"),
    "GB.NW": (
        "North West",
        "BBD BOL BPL BUR CHE CHW CMA HAL KWL LAN LIV MAN OLD RCH SFT SHN SKP SLF TAM TRF WGN WRL"
        " WRT",
    ),
    "GB.YH": (
        "Yorkshire and the Humber",
        "BNS BRD CLD DNC ERY KHL KIR LDS NEL NLN NYK ROT SHF WKF YOR",
    ),
    "GB.EM": ("East Midlands", "DBY DER LCE LEC LIN NGM NNH NTT RUT WNH"),
    "GB.WM": ("West Midlands", "BIR COV DUD HEF SAW SHR SOL STE STS TFW WAR WLL WLV WOR"),
    "GB.EE": ("East of England", "BDF CAM CBF ESS HRT LUT NFK PTE SFK SOS THR"),
    "GB.SE": (
        "South East",
        "BKM BNH BRC ESX HAM IOW KEN MDW MIK OXF POR RDG SLG SRY STH WBK WNM WOK WSX",
    ),
    "GB.SW": ("South West", "BAS BCP BST CON DEV DOR GLS IOS NSM PLY SGC SOM SWD TOB WIL"),
}


def divide(britain: Country) -> None:
    """England stays, as the group of the nine."""
    units = {unit.code: unit for unit in britain.units()}
    england, london = units["GB-ENG"], units["GB.ENG.GLA"]
    england.level, london.level = "group", "region"
    london.recode("GB.LON")
    for code, (name, members) in REGIONS.items():
        region = Place(code, "region", name, england)
        britain.places.append(region)
        for member in members.split():
            units["GB-" + member].parent = region
    if left := [u.code for u in units.values() if u.parent is england and u is not london]:
        raise ValueError(f"no English region has {left}")
    nearby = Nearby([town for town in britain.towns() if town.within("region")])
    for town in britain.towns():
        if town.parent is england and town.point:
            town.parent = nearby.nearest(town.point, 1)[0].within("region")
    britain.sort()
