"""A build never replaces good data with worse, and touches only what Lexweave wrote."""

import bz2
import hashlib
from compression import zstd
from itertools import pairwise, starmap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave import Settings, build, extract
from lexweave.compressed import Span, spans
from lexweave.errors import InputError, LexweaveError
from lexweave.languages.stemming import Stemmer
from lexweave.store.generations import current
from lexweave.store.succession import _clear_matches
from lexweave.wiktionary.dump import newest_revisions
from lexweave.wiktionary.en.reader import EnglishReader
from tests.support import dump_xml, noun, page_xml, revision_xml, run_lexweave, triples_in, write_dump

PAGES = {f"word{number}": noun(f"# Thing number {number}.") for number in range(10)}
HALF = dict(list(PAGES.items())[:5])


@pytest.fixture
def live(tmp_path):
    return build(
        write_dump(tmp_path / "enwiktionary-2026-06-01.xml", PAGES, timestamp="2026-05-30T00:00:00Z"), tmp_path / "data"
    )


WORSE = {
    "a part": ("part.xml", HALF, "2026-05-30", "pages would fall from 10 to 5"),
    "older by its name": (
        "enwiktionary-20260301.xml",
        PAGES,
        "2026-02-27",
        "input is of 2026-03-01.*one of 2026-06-01",
    ),
    "older by its revisions": ("dump.xml", PAGES, "2025-01-01", "input is of 2025-01-01"),
    "older under a newer name": ("backup-20270105.xml", PAGES, "2020-01-01", "input is of 2020-01-01"),
    "emptied pages": (
        "dump.xml",
        PAGES | dict.fromkeys(HALF, "==English=="),
        "2026-07-01",
        "entries would fall from 10 to 5",
    ),
}


@pytest.mark.parametrize("case", WORSE)
def test_a_worse_input_is_refused_until_it_is_insisted_on(tmp_path, live, case):
    name, pages, day, reason = WORSE[case]
    dump, data = write_dump(tmp_path / name, pages, timestamp=f"{day}T00:00:00Z"), tmp_path / "data"
    with pytest.raises(InputError, match=f"{reason}.*--replace"):
        build(dump, data)
    assert current(data).path == live.path
    assert sorted(path.name for path in data.iterdir()) == ["current", "generations"]
    assert build(dump, data, replace=True).report["inputs"][0]["name"] == name


def test_a_folder_keeps_its_base_and_settings_until_it_is_given_others(tmp_path):
    dump, base = write_dump(tmp_path / "d.xml", PAGES), "https://example.org/words/"
    build(dump, tmp_path, base_iri=base, settings=Settings(links="wikmss", suggest_translations=True, min_confidence=0))
    result = run_lexweave("build", dump, "--out", tmp_path, "--top", "3", "--no-suggest-translations")
    manifest = current(tmp_path).manifest
    assert "localhost" not in result.stderr
    assert (manifest.base_iri, manifest.lexicons["en"].settings) == (
        base,
        Settings(links="wikmss", top=3, min_confidence=0),
    )
    french = write_dump(tmp_path / "fr.xml", {"sofa": "== {{langue|fr}} ==\n=== {{S|nom|fr}} ===\n# Siège."}, "fr")
    with pytest.raises(InputError, match="lexicon en would stay under"):
        build(french, tmp_path, base_iri="https://example.org/other/")


def test_two_exports_are_not_mixed(tmp_path):
    files = [write_dump(tmp_path / f"enwiktionary-2026-0{month}-01-p1p9.xml", PAGES) for month in (5, 6)]
    with pytest.raises(InputError, match="mix exports"):
        extract(files, tmp_path / "out")


def test_a_downloaded_folder_is_checked_against_its_checksums(tmp_path):
    parts = [write_dump(tmp_path / f"enwiktionary-2026-06-01-p{number}p9.xml", PAGES) for number in (1, 2)]
    lines = (f"{hashlib.sha256(part.read_bytes()).hexdigest()}  {part.name}\r\n" for part in parts)
    (tmp_path / "SHA256SUMS").write_text("".join(lines))
    assert extract(tmp_path, tmp_path / "out")["counts"]["entries"] == 10
    write_dump(parts[1], HALF)
    with pytest.raises(InputError, match="does not match its checksum"):
        extract(tmp_path, tmp_path / "out")
    parts[1].unlink()
    with pytest.raises(InputError, match="lacks 1 of the 2 parts"):
        extract(tmp_path, tmp_path / "out")


XML = dump_xml(*(page_xml(title, revision_xml(text)) for title, text in PAGES.items())).encode()


def titles(path, cut):
    return [revision[0] for span in cut for revision in newest_revisions(path, None, span)]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("streams") / "dump"


@given(st.sets(st.integers(XML.index(b"<page>") + 1, len(XML) - 1), min_size=1, max_size=4), st.booleans())
def test_spans_give_every_page_once_wherever_they_are_cut(file, cuts, packed):
    ends = [0, *sorted(cuts), len(XML)]
    streams = [(bz2.compress if packed else bytes)(XML[start:end]) for start, end in pairwise(ends)]
    file.write_bytes(b"".join(streams))
    offsets = [sum(map(len, streams[:number])) for number in range(len(streams) + 1)]
    assert titles(file, starmap(Span, pairwise(offsets))) == [title.encode() for title in PAGES]


@settings(max_examples=300)
@given(st.data(), st.booleans())
def test_a_flipped_bit_loses_no_page_silently(file, data, in_spans):
    pages = [XML[: XML.index(b"  <page>")], *(b"  <page>" + page for page in XML.split(b"  <page>")[1:])]
    streams = list(map(bz2.compress, pages))
    hit = data.draw(st.integers(1, len(streams) - 1))
    damaged = bytearray(streams[hit])
    damaged[data.draw(st.integers(0, 12) | st.integers(0, len(damaged) - 1))] ^= 1 << data.draw(st.integers(0, 7))
    file.write_bytes(b"".join([*streams[:hit], damaged, *streams[hit + 1 :]]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("lexweave.compressed._SPAN_BYTES", 500)
        cut = spans(file, 4) if in_spans else [None]
    assert len(cut) > 1 or not in_spans
    try:
        assert len(titles(file, cut)) == len(PAGES)
    except LexweaveError as error:
        assert "damaged" in str(error) or "cut off" in str(error)


def test_zstandard_is_read(tmp_path):
    (tmp_path / "d.xml.zst").write_bytes(zstd.compress(XML[:900]) + zstd.compress(XML[900:]))
    assert extract(tmp_path, tmp_path / "out")["counts"]["entries"] == 10


@pytest.mark.parametrize("kind", ["folder", "file", "link"])
def test_a_users_own_current_is_left_alone(tmp_path, kind):
    (notes := tmp_path / "notes").mkdir()
    (notes / "report.json").write_text("mine")
    {"folder": notes.copy, "file": (notes / "report.json").copy, "link": lambda path: path.symlink_to(notes)}[kind](
        tmp_path / "current"
    )
    with pytest.raises(InputError, match="is not Lexweave's"):
        build(write_dump(tmp_path / "d.xml", PAGES), tmp_path, replace=True)
    assert (tmp_path / ("current" if kind == "file" else "current/report.json")).read_text() == "mine"


@pytest.mark.parametrize("name", ["report.json", "lexicon.ttl.gz"])
def test_extract_overwrites_only_its_own_files(tmp_path, name):
    dump = write_dump(tmp_path / "d.xml", PAGES)
    extract(dump, tmp_path, base_iri="https://example.org/")
    assert extract(dump, tmp_path)["base_iri"] == "https://example.org/"
    (tmp_path / name).write_text('{"mine": 1}')
    with pytest.raises(InputError, match="was not written by"):
        extract(dump, tmp_path)
    assert (tmp_path / name).read_text() == '{"mine": 1}'


@pytest.mark.parametrize(
    "command", [["build", "d.xml", "--out"], ["evaluate", "links", "--data"], ["show", "a", "--data"]]
)
def test_an_option_given_twice_is_refused(tmp_path, command):
    result = run_lexweave(*command, "a", f"{command[-1]}=b", cwd=tmp_path)
    assert result.stderr == f"lexweave: {command[-1]} is given 2 times: give it once.\n"


def test_a_page_that_fails_keeps_its_cause_and_spares_the_others(tmp_path, monkeypatch):
    read = EnglishReader.read
    monkeypatch.setattr(
        EnglishReader, "read", lambda self, title, text: 1 / 0 if title == "word3" else read(self, title, text)
    )
    report = extract(write_dump(tmp_path / "d.xml", PAGES), tmp_path)
    (cause,) = report["warnings"]["page-failed"]["causes"]
    assert "test_guards.py" in cause and "ZeroDivisionError" in cause
    assert not any("word3" in quad.subject.value for quad in triples_in(tmp_path))


def test_successors_are_found_in_a_huge_entry():
    before = [f"A kind of tool, model x{number}q." for number in range(3000)]
    after = [f"Some tool of the model x{number}q." for number in reversed(range(3000))]
    assert _clear_matches(before, after, Stemmer("en")) == {number: 2999 - number for number in range(3000)}
