"""Reading synonym gold in each of its formats, as users save it."""

import gzip
import unicodedata
from itertools import combinations

import pytest

from lexweave.errors import InputError
from lexweave.synonyms.thesauri import read_gold
from lexweave.synonyms.thesaurus_formats import GoldFormat

PAIRS = {("couch", "sofa", ""), ("café", "coffee shop", "")}


def pairs_in(path, form=None):
    groups = read_gold(path, form).group_by("group", "pos").agg("word")
    return {(*pair, pos) for _, pos, words in groups.iter_rows() for pair in combinations(sorted(words), 2)}


def saved(tmp_path, content, name="gold.txt"):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return tmp_path / name


def test_wordnet_gives_synsets_with_their_part_of_speech(tmp_path):
    saved(tmp_path, "  1 Licence text  \n00000001 06 n 02 sofa 0 day_bed 1 000 | a seat\n", "data.noun")
    saved(tmp_path, "00000002 00 s 02 galore(ip) 0 abundant 0 001 & 00000003 a 0000 | many\n", "data.adj")
    assert pairs_in(tmp_path) == {("day bed", "sofa", "noun"), ("abundant", "galore", "adjective")}
    assert pairs_in(tmp_path / "data.noun") == {("day bed", "sofa", "noun")}


def test_mythes_pairs_a_headword_with_its_synonyms_only_in_the_declared_encoding(tmp_path):
    text = "ISO8859-1\nété|2\n(Nom)|saison|hiver (antonym)\n-|chaleur (fig.)\n"
    assert pairs_in(saved(tmp_path, text.encode("latin-1"))) == {("saison", "été", ""), ("chaleur", "été", "")}


def test_openthesaurus_loses_its_notes_even_when_they_hold_a_semicolon(tmp_path):
    path = saved(tmp_path, "# OpenThesaurus\n(das) Haus;Bude (ugs.; (sehr) salopp);Heim\n")
    assert pairs_in(path) == {("Bude", "Haus", ""), ("Bude", "Heim", ""), ("Haus", "Heim", "")}


@pytest.mark.parametrize(
    "content",
    [
        "sofa\tcouch\ncafé\tcoffee shop\n",
        "\ufeffsofa,couch\r\ncafé, coffee\xa0shop \r\n,\r\n",
        '# my pairs\n"sofa";"couch";\n\n"café";"coffee shop";',
        "Pairs of 2026\nWord;Synonym\nsofa;couch\ncafé;coffee shop\n",
        "score,word2,word1\n0.9,sofa,couch\n0.5,café,coffee shop\n",
        unicodedata.normalize("NFD", "sofa|couch\ncafé|coffee shop\n"),
        gzip.compress("sofa\tcouch\ncafé\tcoffee shop\n".encode()),
    ],
)
def test_a_pair_file_reads_the_same_however_it_was_saved(tmp_path, content):
    assert pairs_in(saved(tmp_path, content)) == PAIRS


@pytest.mark.parametrize("mark", "\t,; ")
def test_a_third_column_is_a_part_of_speech(tmp_path, mark):
    path = saved(tmp_path, "sofa couch Noun\nword term n\nbig large adj\n".replace(" ", mark))
    assert pairs_in(path) == {("couch", "sofa", "noun"), ("term", "word", "noun"), ("big", "large", "adjective")}


def test_a_named_format_overrides_the_guess(tmp_path):
    assert len(pairs_in(saved(tmp_path, "Substantiv;Nomen;noun\n"), GoldFormat.OPENTHESAURUS)) == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("# nothing\n", "holds no synonyms"),
        ("sofa\tcouch\nalone\n", "line 2 should hold two words"),
        ("word,synonym,pos\n,couch,noun\n", "line 2 should hold two words"),
        ("word,pos\nsofa,noun\nbig,adjective\n", "second column holds parts of speech"),
        ("sofa,couch,divan\n", "line 1 should hold two words"),
        ("café,bar\n".encode("cp1252"), "save it as UTF-8"),
        ("sofa\tcouch\n".encode("utf-16"), "save it as UTF-8"),
        ("UTF-8\nsofa|2\n-|couch\n", "ends before the meanings of 'sofa'"),
        ("00000001 06 n 01 sofa 0 000 | a seat\n<html>\n", "line 2 is not a synset"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_gold(saved(tmp_path, content))


def test_a_folder_must_hold_one_thesaurus(tmp_path):
    with pytest.raises(InputError, match="name the file"):
        read_gold(tmp_path)
    saved(tmp_path, "sofa\tcouch\ncafé\tcoffee shop\n", "pairs.tsv")
    assert pairs_in(tmp_path) == PAIRS


@pytest.mark.parametrize(
    "third", [("0.9", "0.75"), ("0,9", "0,75"), ("90%", "75 %"), ("noun;1", "noun;2"), ("Roget",) * 2]
)
def test_a_third_column_after_semicolons_is_no_synonym(tmp_path, third):
    path = saved(tmp_path, f"sofa;couch;{third[0]}\ncar;auto;{third[1]}\n")
    if third[0] == "Roget":
        with pytest.raises(InputError, match="line 1 should hold two words"):
            read_gold(path)
    else:
        assert read_gold(path).group_by("group", maintain_order=True).agg("word")["word"].to_list() == [
            ["sofa", "couch"],
            ["car", "auto"],
        ]


def test_pairs_that_are_scored_as_wrong_are_not_taken_for_synonyms(tmp_path):
    with pytest.raises(InputError, match="line 2 scores"):
        read_gold(saved(tmp_path, "sofa;couch;1\ncar;tree;0\n"))


def test_a_thesaurus_marks_broader_and_opposite_words_in_its_own_language(tmp_path):
    text = "UTF-8\npies|1\n-|kundel (pot.)|ssak (pojęcie nadrzędne)|kot (antonim)\n"
    assert read_gold(saved(tmp_path, text))["word"].to_list() == ["pies", "kundel"]
