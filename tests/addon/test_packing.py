import json
import re
import zipfile

import pytest

from lexweave.addon.packing import pack
from lexweave.errors import InputError
from tests.support import run_lexweave


def read(folder, name):
    return json.loads((folder / name).read_bytes())


def test_by_default_it_runs_on_three_wiktionaries_and_talks_only_to_this_machine(tmp_path):
    done = run_lexweave("addon", cwd=tmp_path)
    folder, archive = (tmp_path / line for line in done.stdout.splitlines())
    manifest = read(folder, "manifest.json")
    [script] = manifest["content_scripts"]
    assert script["matches"] == [f"https://{code}.wiktionary.org/*" for code in ("de", "en", "fr")]
    assert manifest["host_permissions"] == ["http://127.0.0.1/*"]
    named = {*script["js"], *script["css"], *manifest["background"]["scripts"], manifest["options_ui"]["page"]}
    with zipfile.ZipFile(archive) as packed:
        assert named < set(packed.namelist())
    assert pack(tmp_path / "again", {}, {}).archive.read_bytes() == archive.read_bytes()


def test_an_edition_that_is_given_no_server_is_off(tmp_path):
    folder, _ = pack(tmp_path, {}, {"fr": "https://Lexique.example:8443/dico/"})
    assert read(folder, "defaults.json")["servers"] == {"en": "", "fr": "https://lexique.example:8443/dico", "de": ""}
    assert read(folder, "manifest.json")["host_permissions"] == ["https://lexique.example/*"]


@pytest.mark.parametrize(
    ("wikis", "servers", "message"),
    [
        ({}, {"xx": "http://localhost"}, "no edition"),
        ({}, {"en": "localhost:8000"}, "web address"),
        ({}, {"en": "https://me:secret@example.org"}, "web address"),
        ({"en": "https://*.example.org"}, {}, "web address"),
        ({"en": "http://localhost"}, {"fr": "http://localhost:1"}, "no wiki"),
        ({"en": "http://localhost/en", "fr": "http://localhost/fr"}, {}, "share"),
    ],
)
def test_unusable_addresses_are_refused_before_anything_is_written(tmp_path, wikis, servers, message):
    with pytest.raises(InputError, match=message):
        pack(tmp_path, wikis, servers)
    assert not any(tmp_path.iterdir())


def test_every_message_exists_in_every_language_with_the_same_blanks(tmp_path):
    folder, _ = pack(tmp_path, {}, {})
    english, *others = (
        {key: sorted(re.findall(r"\$\d", value["message"])) for key, value in read(folder, name).items()}
        for name in ("_locales/en/messages.json", "_locales/fr/messages.json", "_locales/de/messages.json")
    )
    assert others == [english, english]
    scripts = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.js"))
    assert set() < set(re.findall(r'(?:say|getMessage)\("(\w+)"', scripts)) <= english.keys()
