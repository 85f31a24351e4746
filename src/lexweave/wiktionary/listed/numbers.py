"""Sense numbers."""

from lexweave.wiktionary.markup.sense_numbers import NUMBERS as NUMBERS
from lexweave.wiktionary.markup.sense_numbers import Numbering as Numbering
