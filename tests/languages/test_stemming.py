"""Stems do not depend on whether PyStemmer is installed."""

import subprocess
import sys

from lexweave.languages.stemming import Stemmer

WORDS = {"en": "printing", "fr": "maisons", "de-CH": "häusern", "pl": "kotami", "sw": "vitabu"}
WITHOUT_PYSTEMMER = f"""
import sys
sys.modules["Stemmer"] = None
from lexweave.languages.stemming import Stemmer
print(*(Stemmer(language).stems(word)[0] for language, word in {WORDS}.items()))
"""


def test_the_stemmers_in_python_give_what_those_in_c_do():
    stems = [Stemmer(language).stems(word)[0] for language, word in WORDS.items()]
    assert stems == ["print", "maison", "haus", "kot", "vitabu"]
    assert subprocess.check_output([sys.executable, "-c", WITHOUT_PYSTEMMER], text=True).split() == stems
