"""The files in `data/`, one for each language, named by its code. Every table and key in them is optional."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_DATA = Path(__file__).with_name("data")


def primary(language: str) -> str:
    """Give a tag's language without its script or region. The Simple English edition writes English."""
    code = language.partition("-")[0].lower()
    return "en" if code == "simple" else code


def facts_of(language: str) -> dict[str, Any]:
    """Give what is known of a language, which may be nothing."""
    code = primary(language)
    return _read(code) if code in _described() else {}


@cache
def _described() -> frozenset[str]:
    return frozenset(path.stem for path in _DATA.glob("*.toml"))


@cache
def _read(code: str) -> dict[str, Any]:
    return tomllib.loads((_DATA / f"{code}.toml").read_text(encoding="utf-8"))
