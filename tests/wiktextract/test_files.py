"""wiktextract's files, from their bytes to triples."""

import gzip
import json
import random
import unicodedata

import pytest

import lexweave
from lexweave.errors import InputError
from lexweave.wiktextract.editions import edition_of
from lexweave.wiktextract.lines import sample
from tests.support import run_lexweave, triples_in

SAMPLES = "data/wiktextract/samples"


def record(word, language="pl", gloss="zwierzę", **fields):
    names = {"pl": "język polski", "en": "język angielski", "de": "język niemiecki"}
    fields = {"word": word, "lang_code": language, "lang": names[language], "pos": "noun", **fields}
    return json.dumps({"senses": [{"glosses": [gloss]}], **fields}, ensure_ascii=False).encode() + b"\n"


LINES = [
    record("kot", synonyms=[{"word": "kocur"}]),
    record("cat", "en"),
    b'{"title": "kocur", "redirect": "mruczek", "pos": "hard-redirect"}\n',
    record("pies"),
    record("kot", gloss="rekrut"),
]


def extract(folder, data, name="words.jsonl", **options):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(data)
    return lexweave.extract(folder / name, folder / "out", jobs=1, **options)


def statements(folder):
    return {str(triple) for triple in triples_in(folder / "out") if "/source/" not in str(triple)}


def test_the_records_of_a_word_make_one_page_wherever_they_stand(tmp_path):
    report = extract(tmp_path, b"".join(LINES))
    assert (report["edition"], report["language"], report["kind"]) == ("pl", "pl", "wiktextract")
    assert (report["counts"]["pages"], report["counts"]["entries"]) == (2, 3)
    assert report["dump_pages"] == {"total": 5, "in_language": 3, "other_languages": 1, "redirects": 1}
    text = "\n".join(statements(tmp_path))
    assert all(part in text for part in ("pol/kot__Noun__2>", "pol/mruczek>", "<https://pl.wiktionary.org/wiki/kot>"))
    assert "oldid" not in text and "kocur" not in text


@pytest.mark.parametrize(
    "change",
    [
        gzip.compress,
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"),
        lambda data: data.rstrip(),
        lambda data: data + data,
        lambda data: unicodedata.normalize("NFD", data.decode()).encode(),
        lambda data: data.replace(b'"pos"', b'"forms": null, "pos"'),
    ],
)
def test_a_file_gives_the_same_however_it_was_saved(tmp_path, change):
    extract(tmp_path / "clean", b"".join(LINES))
    assert extract(tmp_path / "saved", change(b"".join(LINES)))["warnings"] == {}
    assert statements(tmp_path / "saved") == statements(tmp_path / "clean")


def test_a_broken_line_costs_a_warning(tmp_path):
    broken = [b'{"word": "ko\n', b"\xff\xfe\n", b"[1]\n", record("zły", senses=3), b'{"a": ' * 5000 + b"\n"]
    report = extract(tmp_path, b"".join([LINES[0], *broken, *LINES[1:]]))
    assert (report["counts"]["entries"], report["warnings"]["broken-line"]["count"]) == (3, 5)
    assert "words.jsonl, line 2" in report["warnings"]["broken-line"]["titles"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"".join(LINES)[:-20], "cut off"),
        (gzip.compress(b"".join(LINES))[:-20], "cut off"),
        (json.dumps([json.loads(line) for line in LINES]).encode(), "one JSON document"),
        (json.dumps(json.loads(LINES[0]), indent=2).encode(), "one JSON document"),
        (b'{"id": 1, "word": "kot"}\n', "not a wiktextract file"),
        (b'{"word": "a", "lang_code": "pl", "pos": "noun"}\n', "--edition"),
    ],
    ids=range(6),
)
def test_what_is_no_whole_wiktextract_file_is_refused_in_one_line(tmp_path, data, words):
    (tmp_path / "words.jsonl").write_bytes(data)
    result = run_lexweave("extract", tmp_path / "words.jsonl", "--out", tmp_path / "out", "--jobs", 1)
    assert result.returncode and words in result.stderr and result.stderr.count("\n") == 1, result.stderr


def test_the_languages_are_those_asked_for_or_the_editions_own_or_the_only_one(tmp_path):
    english, german = record("cat", "en"), record("Katze", "de")
    assert list(extract(tmp_path / "a", english + LINES[0])["lexicons"]) == ["pl"]
    assert list(extract(tmp_path / "b", english)["lexicons"]) == ["pl:en"]
    assert list(extract(tmp_path / "c", english + german + LINES[0], language="all")["lexicons"]) == [
        "pl:de",
        "pl:en",
        "pl",
    ]
    assert list(extract(tmp_path / "d", english + german, language="de", edition="sv")["lexicons"]) == ["sv:de"]
    with pytest.raises(InputError, match="choose with --language"):
        extract(tmp_path / "e", english + german)


def test_the_order_of_pages_and_their_split_into_files_change_nothing(tmp_path):
    lines = [record(f"słowo {number}", synonyms=[{"word": f"słowo {number + 1}"}]) for number in range(300)]
    extract(tmp_path / "whole", b"".join(lines))
    random.Random(1).shuffle(lines)
    for number in range(2):
        (tmp_path / f"{number}.jsonl").write_bytes(b"".join(lines[number::2]))
    lexweave.extract(tmp_path, tmp_path / "out", jobs=1)
    assert statements(tmp_path) == statements(tmp_path / "whole")


def test_real_records_tell_their_edition_without_the_files_name(shared, tmp_path):
    for edition in ("de", "el", "en", "es", "fr", "it", "ja", "nl", "pl", "pt", "ru", "zh"):
        records = sample(shared / SAMPLES / f"{edition}-{edition}-extract.jsonl")
        assert edition_of(tmp_path / "raw-wiktextract-data.jsonl", records) == edition
    assert edition_of(tmp_path / "de-extract.jsonl", sample(shared / SAMPLES / "de-en-extract.jsonl")) == "en"


def test_the_samples_of_all_editions_are_read_whole(shared, tmp_path):
    report = lexweave.extract(shared / SAMPLES, tmp_path, language="all", jobs=1)
    assert len(report["readings"]) == 13
    assert report["counts"]["entries"] == 157
    assert not any(
        {"broken-line", "page-failed"} & reading["warnings"].keys() for reading in report["readings"].values()
    )
