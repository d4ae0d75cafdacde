"""The Debian fonts that cards are lettered in. `python -m training.fonts` names those missing."""

from functools import cache
from pathlib import Path

FOLDER = Path("/usr/share/fonts")
TRAINING = {
    "fonts-adf-berenis": "BerenisADFPro-Bold BerenisADFPro-Regular",
    "fonts-adf-gillius": "GilliusADF-Bold GilliusADF-Cond",
    "fonts-adf-tribun": "TribunADFStd-Bold TribunADFStd-Cond TribunADFStd-ExtraBold",
    "fonts-adf-verana": "Verana-Bold VeranaSans-Regular",
    "fonts-arapey": "Arapey-Black Arapey-Regular",
    "fonts-b612": "B612-Bold B612Mono-Regular",
    "fonts-bebas-neue": "BebasNeue-Bold BebasNeue-Book BebasNeue-Light",
    "fonts-century-catalogue": "Century-Catalogue",
    "fonts-cmu": "cmunbx cmunrm cmunorm cmunobx cmunrb cmunssdc cmuntb cmunvt",
    "fonts-comic-neue": "ComicNeue-Bold",
    "fonts-dejavu-core": "DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSerif DejaVuSerif-Bold",
    "fonts-dosis": "Dosis-Bold Dosis-Light Dosis-Medium",
    "fonts-freefont-ttf": "FreeMono FreeMonoBold FreeSans FreeSerif FreeSerifBold",
    "fonts-go": "Go-Medium Go-Mono Go-Mono-Bold",
    "fonts-jura": "Jura-Bold Jura-Medium",
    "fonts-league-spartan": "LeagueSpartan-Bold LeagueSpartan-Regular",
    "fonts-liberation2": "LiberationMono-Bold LiberationSans-Bold LiberationSerif-Bold "
    "LiberationSerif-Regular",
    "fonts-linuxlibertine": "LinBiolinum_RB LinLibertine_R LinLibertine_RB",
    "fonts-lobster": "lobster",
    "fonts-oldstandard": "OldStandard-Bold OldStandard-Regular",
    "fonts-open-sans": "OpenSans-CondBold OpenSans-CondLight OpenSans-ExtraBold OpenSans-Regular",
    "fonts-play": "Play-Bold Play-Regular",
    "fonts-quicksand": "Quicksand-Bold Quicksand-Regular",
    "fonts-roboto-slab": "RobotoSlab-Bold RobotoSlab-Regular RobotoSlab-Light",
    "fonts-routed-gothic": "routed-gothic routed-gothic-narrow",
    "fonts-sil-charis": "CharisSIL-Bold CharisSIL-Regular",
    "fonts-tuffy": "Tuffy Tuffy_Bold",
    "fonts-urw-base35": "C059-Bold C059-Roman NimbusSansNarrow-Bold P052-Bold URWBookman-Demi "
    "URWBookman-Light URWGothic-Demi NimbusRoman-Regular NimbusSansNarrow-Regular P052-Roman "
    "NimbusMonoPS-Bold Z003-MediumItalic",
    "fonts-yanone-kaffeesatz": "YanoneKaffeesatz-Light YanoneKaffeesatz-Medium",
}
KEPT_OUT = {
    "fonts-cabin": "Cabin-Bold Cabin-Medium",
    "fonts-crosextra-caladea": "Caladea-Bold Caladea-Regular",
    "fonts-crosextra-carlito": "Carlito-Bold Carlito-Regular",
    "fonts-karla": "Karla-Bold Karla-Medium",
    "fonts-paratype": "PTF55F PTF75F PTM75F PTN57F PTN77F",
    "fonts-quattrocento": "Quattrocento-Regular",
}
"""Only the photos that the reader is measured on use these."""
SYMBOLS = "Symbola_hint"


def names(packages: dict[str, str]) -> list[str]:
    return " ".join(packages.values()).split()


@cache
def files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.rglob("*.[ot]tf"))}


def missing_packages() -> list[str]:
    wanted = TRAINING | KEPT_OUT | {"fonts-symbola": SYMBOLS}
    return [package for package, fonts in wanted.items() if set(fonts.split()) - set(files())]


if __name__ == "__main__":
    print(*missing_packages())
