import codecs
import re
import shutil
from contextlib import ExitStack
from functools import cache
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.pages.lexicons import HOSTILE_GLOSS, HOSTILE_TITLE, MARKUP_WORD
from tests.web.serving import serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=60_000)  # a busy machine takes its time over a page of thousands of translations


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def urls(request):
    """Give the address of a folder's server, which is started when it is first asked for."""
    with ExitStack() as servers:
        yield cache(lambda site: servers.enter_context(serving(request.getfixturevalue(f"{site}_data"))).url)


@pytest.fixture
def visit(browser, urls):
    """Open pages, and afterwards check that none broke its policy, threw, or asked another host for anything."""
    contexts, faults = [], []

    def open_page(site, path, **options):
        contexts.append(browser.new_context(**options))
        page, origin = contexts[-1].new_page(), urls(site)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(origin) or faults.append(request.url))
        page.goto(urls(site) + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def assert_unharmed(page):
    assert page.evaluate("window.owned") is None
    assert page.locator("main img, main script, [onfocus], [onerror], [href^=javascript]").count() == 0


def test_a_word_is_found_by_keyboard_as_it_is_typed(visit):
    page = visit("awkward", "/")
    expect(page.get_by_role("combobox")).to_be_focused()
    page.keyboard.type("CAF")
    expect(page.get_by_role("option")).to_have_text(["cafeteria", "café"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("listbox")).to_be_hidden()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("option")).to_have_count(2)
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("option", selected=True)).to_have_text("café")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("café")


def test_searching_and_querying_work_without_scripts(visit):
    page = visit("awkward", "/", java_script_enabled=False)
    page.get_by_role("combobox").fill("O’Clock")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("o'clock")
    page.get_by_role("link", name="Query", exact=True).click()
    page.get_by_text("Edit as SPARQL").click()
    page.locator("textarea").fill("ASK {}")
    page.get_by_role("button", name="Run this SPARQL").click()
    expect(page.get_by_role("cell")).to_have_text("true")


def test_a_link_leads_to_its_target_sense(visit):
    page = visit("sample", "/eng/page")
    for fold in page.get_by_text("synonyms’ senses").all():
        fold.click()
    link = page.locator(".link.inferred", has=page.get_by_role("link", name="side", exact=True))
    expect(link.locator(".badge")).to_contain_text("%")
    gloss = link.locator(".gloss bdi").inner_text()
    link.get_by_role("link", name="side", exact=True).click()
    expect(page.locator(":target .definition")).to_contain_text(gloss)
    expect(page.get_by_role("link", name="this revision")).to_be_visible()


def test_inferred_looks_different_from_stated_without_colour(visit):
    for word, origin, line in (("leaf", "stated", "solid"), ("accept", "inferred", "dashed")):
        expect(visit("sample", f"/eng/{word}").locator(f".link.{origin} .gloss").first).to_have_css(
            "border-left-style", line
        )


def test_a_candidate_has_evidence_and_a_place_in_the_picture(visit):
    page = visit("sample", "/eng/sofa")
    expect(page.locator(".candidates li", has_text="settee")).to_contain_text("shared translations")
    page = visit("sample", "/eng/big")
    page.locator("svg .inferred a", has_text="great").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("great")


@pytest.mark.parametrize(("site", "word"), [("awkward", HOSTILE_TITLE), ("ontolex", MARKUP_WORD)])
def test_a_hostile_title_stays_text_in_the_list_and_on_its_page(visit, site, word):
    page = visit(site, "/", bypass_csp=True)  # the escaping must hold by itself
    page.get_by_role("combobox").fill(word[:4])
    assert page.get_by_role("option").text_content() == word
    page.get_by_role("option").click()
    page.wait_for_selector(".word")
    assert page.locator("h1").text_content() == word
    assert_unharmed(page)


@pytest.mark.parametrize(
    ("site", "path", "shown"),
    [
        ("awkward", "/eng/victim", HOSTILE_GLOSS),
        ("awkward", "/eng/victim", HOSTILE_TITLE),
        ("awkward", f"/search?q={quote(HOSTILE_GLOSS)}", HOSTILE_GLOSS),
        ("awkward", f"/word?w={quote(HOSTILE_GLOSS)}", HOSTILE_GLOSS),
        ("ontolex", "/word?w=lorry", MARKUP_WORD),
        ("ontolex", "/describe?iri=urn:example:lorry1&format=triples", "javascript:window.owned=1"),
    ],
)
def test_hostile_text_stays_text_on_other_pages(visit, site, path, shown):
    page = visit(site, path, bypass_csp=True)
    assert shown in page.locator("main").text_content()
    assert_unharmed(page)


def test_hostile_text_stays_text_in_a_long_query_which_has_an_address_and_downloads(visit):
    page = visit("awkward", "/query?query=", bypass_csp=True)
    query = f"SELECT ?gloss {{ ?s rdf:value ?gloss }} # {HOSTILE_GLOSS} {'long ' * 1000}"
    editor(page).fill(query)
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("table")).to_contain_text(HOSTILE_GLOSS)
    page.wait_for_url(re.compile("packed="))
    page.reload()
    expect(page.locator("textarea")).to_have_value(query)
    assert_unharmed(page)
    assert "A coffee shop." in downloaded(page, page.get_by_role("button", name="Spreadsheet")).decode()


def editor(page):
    return page.locator(".cm-content")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    assert download.value.suggested_filename == "results.csv"
    return download.value.path().read_bytes()


def test_the_editor_highlights_completes_prefixes_and_marks_an_error(visit):
    page = visit("sample", "/query?query=")
    editor(page).click()
    page.keyboard.type("PREFIX ontol")
    page.get_by_role("option", name="ontolex:").click()
    page.keyboard.type("\nSELECT ?s { ?s a nope:Sense }")
    expect(editor(page)).to_contain_text("PREFIX ontolex: <http://www.w3.org/ns/lemon/ontolex#>")
    expect(editor(page).get_by_text("SELECT")).to_have_css("font-weight", "600")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("nope")
    expect(page.locator(".fault").first).to_contain_text("nope")
    expect(page.locator("#fault mark")).to_contain_text("nope")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run")).to_be_focused()


#: A long real page of each edition: a sense, a translation that stands at it, and a form.
REAL = [
    ("water", "An inorganic compound", "de-AT", "Wasser", "waters"),
    ("eau", "Liquide transparent", "de-AT", "Wasser", "eaux"),
    ("Haus", "zu einem bestimmten Zweck", "fr-CH", "maison", "Häusern"),
]


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
@pytest.mark.parametrize(("word", "gloss", "locale", "translation", "form"), REAL, ids=[row[0] for row in REAL])
def test_a_reader_gets_from_a_form_to_a_sense_s_translations(visit, scripts, word, gloss, locale, translation, form):
    page = visit("real", "/", java_script_enabled=scripts, locale=locale)
    page.get_by_role("combobox", name="Look up").fill(form)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(word)
    expect(page.get_by_role("navigation", name="Outline")).to_be_visible()
    sense = page.locator(".sense", has_text=gloss).first
    expect(sense.locator(".chosen")).to_contain_text(translation)
    expect(sense.locator(".examples")).to_be_hidden()

    page.locator(".picker summary").click()
    page.get_by_role("checkbox").first.uncheck()
    page.get_by_label("Add a language").fill("Italian")
    page.keyboard.press("Enter")
    expect(sense.locator(".chosen")).to_contain_text("Italian")
    page.reload()
    expect(sense.locator(".chosen")).to_have_text(re.compile("^Italian"))
    sense.get_by_role("link", name=re.compile(r"^all \d")).click()
    expect(page.locator(".sense:target li", has_text="Finnish").first).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_a_named_query_has_fields_an_address_and_a_spreadsheet(visit, scripts):
    page = visit("real", "/query?name=definitions&lexicon=de", java_script_enabled=scripts)
    expect(page.get_by_role("table")).to_contain_text("@de")
    page.get_by_label("Word", exact=True).fill(" ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The word is empty")
    page.get_by_label("Word", exact=True).fill("haus")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Address to share").click()
    expect(page.get_by_role("table")).to_contain_text("erbautes Gebäude")
    sheet = downloaded(page, page.get_by_role("link", name="Spreadsheet"))
    assert sheet.startswith(codecs.BOM_UTF8)
    assert "erbautes Gebäude" in sheet.decode()


@pytest.mark.parametrize(
    ("site", "path", "scheme"),
    [
        *(("real", path, "light") for path in ("/", "/eng/water", "/deu/Haus", "/fra/chat", "/dumps/", "/query")),
        *(("sample", path, "light") for path in ("/eng/sofa", "/search?q=sofo", "/ns", "/dataset", "/absent")),
        *(("sample", path, "dark") for path in ("/eng/big", "/query?query=SELECT * { ?s a 'x' nope }")),
    ],
)
def test_a_page_is_accessible_and_fits_a_phone(visit, site, path, scheme):
    page = visit(site, path, color_scheme=scheme, locale="de")
    page.evaluate("[...document.querySelectorAll('details')].slice(0, 12).forEach((fold) => fold.open = true)")
    violations = Axe().run(page).response["violations"]
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
    page.set_viewport_size({"width": 320, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
