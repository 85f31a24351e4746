"""Sense links: which sense each relation points at (Bawakid 2016), and which sense each translation table is for."""

from lexweave.senses.linker import Linker, prepare

__all__ = ["Linker", "prepare"]
