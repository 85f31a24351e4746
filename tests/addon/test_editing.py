"""The whole loop, in real browsers against a real MediaWiki."""

import json

import pytest

from tests.addon.server import recording
from tests.addon.waiting import eventually
from tests.support import noun


def test_an_accepted_candidate_reaches_the_wiki_and_then_sparql(editor, wiki, server):
    server.start()
    before = wiki.newest("big")["content"]
    editor.visit("big")
    first, second, *_ = editor.candidates()
    assert server.ranked("big")[:2] == [first, second]
    editor.photograph("panel")

    editor.press("add", first)
    editor.told("ready")
    [likeliest] = [each["sense"] for each in server.candidates("big") if each["word"] == first]
    assert editor.values(".lw-senses :checked", "value") == [likeliest]
    editor.choose('[value="3"]')
    assert editor.diff() == ([], [f"#: {{{{syn|en|{first}}}}}"])
    editor.choose('[value="1"]')
    assert editor.diff() == (["#: {{syn|en|large}}"], [f"#: {{{{syn|en|large|{first}}}}}"])
    editor.photograph("dialog")
    assert wiki.newest("big")["content"] == before
    assert first in editor.publish()

    saved = wiki.newest("big")
    assert saved["content"] == before.replace("{{syn|en|large}}", f"{{{{syn|en|large|{first}}}}}")
    assert (saved["user"], saved["comment"]) == ("Editor", f"Add synonym [[{first}]] (Lexweave)")
    assert (editor.synonyms(), editor.candidates()[0]) == (["large", first], second)
    assert f"Synonyms: large {first}" in editor.sees("#mw-content-text")
    editor.photograph("saved")
    eventually(lambda: first not in server.suggested("big"))

    server.refresh()
    assert ("1", first) in server.stated("big")
    assert ("1", first) in server.linked("big")
    assert server.revision("big") == f"{wiki.url}/index.php?oldid={saved['revid']}"
    assert first not in server.ranked("big")
    assert server.ranked("big")[0] == second


def test_a_removed_synonym_leaves_the_wiki_and_the_server_refreshes_by_itself(editor, wiki, server):
    server.start("--refresh-after", "1")
    assert server.stated("begin") == server.linked("begin") == [("1", "start")]
    before = wiki.newest("begin")["content"]
    editor.visit("begin")
    editor.press("remove", "start")
    assert editor.diff() == (["#: {{syn|en|start}}"], [])
    editor.photograph("remove")
    editor.publish()
    assert wiki.newest("begin")["content"] == before.replace("#: {{syn|en|start}}\n", "")
    assert editor.synonyms() == []
    eventually(lambda: server.stated("begin") == [])
    assert server.linked("begin") == []


def test_a_typed_synonym_is_added_but_markup_and_duplicates_are_not(editor, wiki, server):
    server.start()
    editor.visit("sofa")
    for word, state, message in [("<img src=x>}}", "edit_refused", "markup"), ("couch", "unchanged", "already listed")]:
        editor.type_synonym(word)
        assert message in editor.told(state)
        assert not editor.can_confirm()
        assert not editor.values(".lw-root img")
        editor.browser.click(".lw-cancel")

    editor.type_synonym("  love  seat ")
    assert editor.diff()[1] == ["#: {{syn|en|couch|love seat}}"]
    editor.publish()
    server.refresh_when_told(wiki.newest("sofa")["revid"])
    assert server.stated("sofa") == [("1", "couch"), ("1", "love seat")]


def test_after_an_edit_conflict_the_editor_confirms_a_new_diff_on_the_same_sense(editor, wiki, server):
    server.start()
    editor.propose("begin", "open")
    wiki.edit("begin", "{{syn|en|start}}", "{{syn|en|start|set out}}")
    theirs = wiki.edit("begin", "# To do the first", "# To found.\n# To do the first")
    editor.confirm()
    assert editor.diff("conflict")[1] == ["#: {{syn|en|start|set out|open}}"]
    assert wiki.newest("begin")["revid"] == theirs
    editor.photograph("conflict")
    editor.publish()
    server.refresh_when_told(wiki.newest("begin")["revid"])
    assert server.stated("begin") == [("2", "open"), ("2", "set out"), ("2", "start")]


@pytest.mark.parametrize("edition", ["de"])
def test_a_sense_that_is_inserted_far_from_the_list_does_not_get_the_word(editor, wiki, server):
    server.start()
    title, examples = "Sitzmöbel", "{{Herkunft}}\n:eins\n:zwei\n:drei\n\n{{Synonyme}}"
    wiki.edit(title, "{{Synonyme}}", examples)
    editor.propose(title, "Couch")
    theirs = wiki.edit(title, ":[1] Möbel", ":[1] Ein Brett\n:[2] Möbel")  # which the wiki would merge
    editor.confirm()
    assert editor.diff("conflict")[1] == [":[2] [[Couch]]"]
    assert wiki.newest(title)["revid"] == theirs


def test_the_editor_chooses_the_list_that_loses_a_word(editor, wiki, server):
    server.start()
    lists = "* {{sense|animal}} {{l|en|hound}}, {{l|en|pooch}}\n* {{sense|scoundrel}} {{l|en|cad}}, {{l|en|hound}}"
    wiki.act("edit", title="sofa", text=noun("# One thing.", "# Another thing.", "", "====Synonyms====", lists))
    editor.visit("sofa")
    editor.press("remove", "hound")
    editor.told("choose")
    assert editor.values(".lw-lists label") == ["animal: hound, pooch", "scoundrel: cad, hound"]
    assert not editor.can_confirm()
    editor.browser.click(".lw-lists label:last-child input")
    assert editor.diff()[1] == ["* {{sense|scoundrel}} {{l|en|cad}}"]
    editor.photograph("lists")
    editor.publish()
    assert wiki.newest("sofa")["content"].endswith(lists.removesuffix(", {{l|en|hound}}"))


@pytest.mark.parametrize("edition", ["fr"])
def test_an_existing_box_is_offered(editor, wiki, server):
    server.start()
    wiki.edit("canapé", "* [[sofa]]", "{{(|Meuble}}\n* [[sofa]]\n{{)}}")
    editor.propose("canapé", "divan")
    assert editor.values(".lw-lists label") == ["Meuble: sofa", "A new list"]
    editor.choose(".lw-lists label:first-child input")
    assert editor.diff() == ([], ["* [[divan]]"])


def test_on_a_long_line_the_diff_shows_the_changed_words(editor, wiki, server):
    server.start()
    wiki.edit("sofa", "|couch", "|couch|divan bed" + "".join(f"|synonym number {number}" for number in range(150)))
    editor.propose("sofa", "divan, settee")
    assert editor.values(".lw-diff mark") == ["divan", "settee"]
    [box], [mark, _] = (
        editor.values(part, "getBoundingClientRect().toJSON()") for part in (".lw-diff", ".lw-diff mark")
    )
    assert box["top"] <= mark["top"] < mark["bottom"] <= box["bottom"]
    editor.photograph("long-line")


def test_not_a_synonym_is_remembered_counted_and_can_be_undone(editor, server):
    server.start("--reject-threshold", "2")
    editor.visit("end")
    word, other, *_ = editor.candidates()
    editor.press("reject", word)
    eventually(lambda: [vote.candidate for vote in server.votes()] == [word])
    editor.visit("end")
    assert word not in editor.candidates()
    assert word in server.suggested("end")
    editor.photograph("rejected")

    editor.press("undo", word)
    eventually(lambda: server.votes() == [])
    editor.press("reject", other)
    eventually(server.votes)
    assert server.vote("end", "verb", other, 7).json() == {"contributors": 2, "rejected": True}
    editor.visit("end")
    assert word in editor.candidates()
    assert not editor.values(f'[data-word="{other}"]')


@pytest.mark.parametrize(
    ("edition", "title", "word", "listed", "lines", "summary"),
    [
        ("fr", "canapé", "divan", "sofa", ["quasi-synonymes", "[[divan]]"], "Ajout du quasi-synonyme [[divan]]"),
        ("de", "Sitzmöbel", "Couch", "Sofa", ["{{Sinnverwandte Wörter}}", ":[1] [[Couch]]"], "Wort [[Couch]] ergänzt"),
    ],
    ids=["fr", "de"],
)
def test_french_and_german_pages_are_edited_in_their_own_way(editor, wiki, server, title, word, listed, lines, summary):
    server.start()
    before = wiki.newest(title)["content"]
    editor.visit(title)
    assert (editor.candidates(), editor.synonyms()) == ([word], [listed])
    editor.press("add", word)
    editor.choose(".lw-near input")
    assert all(line in "\n".join(editor.diff()[1]) for line in lines)
    editor.photograph(f"near-{word}")
    editor.publish()
    assert summary in wiki.newest(title)["comment"]

    editor.press("remove", word)
    editor.told("ready")
    editor.confirm()
    eventually(lambda: wiki.newest(title)["content"] == before)
    eventually(lambda: editor.synonyms() == [listed], ignoring=editor.browser.passing_errors)
    assert editor.candidates() == []
    eventually(lambda: word not in server.suggested(title) and wiki.newest(title)["revid"] in server.stored_revisions())
    editor.visit(title)
    assert editor.candidates() == []
    editor.type_synonym(word)
    editor.choose('[value="1"]')
    editor.told("ready")
    editor.confirm()
    eventually(lambda: wiki.newest(title)["content"] != before)
    server.refresh_when_told(wiki.newest(title)["revid"])
    assert ("1", word) in server.stated(title)
    assert ("1", word) in server.linked(title)


def test_a_notification_waits_for_a_server_that_is_down_and_carries_no_login(editor, wiki, server):
    server.start()
    editor.propose("sofa", "lounge")
    server.kill()
    editor.publish()
    assert "kept" in editor.sees(".lw-offline .lw-waiting")
    editor.photograph("server-down")
    revision = wiki.newest("sofa")["revid"]

    with recording(server.port) as requests:  # on the wiki's host, so the browser has cookies that it could send
        editor.visit("sofa")
        eventually(lambda: any(body for _, body in requests))
    assert all(json.loads(body).keys() == {"title", "revision"} for _, body in requests if body)
    assert not any("Cookie" in headers or "Authorization" in headers for headers, _ in requests)

    server.start()
    editor.visit("big")
    server.refresh_when_told(revision)
    assert ("1", "lounge") in server.stated("sofa")


def test_without_a_server_the_page_is_unharmed_and_the_settings_can_name_another(editor, sites, server):
    editor.visit("big")
    assert "No Lexweave server answers" in editor.sees(".lw-offline")
    content = editor.values("#content", "outerHTML")
    server.start()

    def set_server(address):
        with editor.browser.new_tab(".lw-offline .lw-link"):
            editor.browser.fill("[name=en]", address)
            editor.browser.click("form button")
            editor.sees(".lw-outcome:not(:empty)")
            editor.photograph("settings")
            return editor.values("[name=en]", "value") + editor.values("[name=en] + small")

    editor.browser.click(".lw-offline summary")
    assert "No Lexweave server" in set_server(f"127.0.0.1:{sites['fr'].port}")[1]
    assert set_server(f" 127.0.0.1:{server.port}/sparql ") == [server.url, "Connected."]
    editor.visit("big")
    assert editor.candidates()
    assert editor.values("#content", "outerHTML") == content
