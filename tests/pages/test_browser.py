import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pages.lexicons import HOSTILE_GLOSS, HOSTILE_TITLE, MARKUP_WORD
from tests.web.serving import serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def urls(sample_data, awkward_data, ontolex_data):
    with serving(sample_data) as sample, serving(awkward_data) as awkward, serving(ontolex_data) as ontolex:
        yield {"sample": sample.url, "awkward": awkward.url, "ontolex": ontolex.url}


@pytest.fixture
def visit(browser, urls):
    """Open pages, and afterwards check that none broke its policy, threw, or asked another host for anything."""
    contexts, faults = [], []

    def open_page(site, path, **options):
        contexts.append(browser.new_context(**options))
        page, origin = contexts[-1].new_page(), urls[site]
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(origin) or faults.append(request.url))
        page.goto(urls[site] + path)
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
    page.locator("textarea").fill("ASK {}")
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("cell")).to_have_text("true")


def test_a_link_leads_to_its_target_sense(visit):
    page = visit("sample", "/eng/page")
    link = page.locator(".link.inferred", has=page.get_by_role("link", name="side", exact=True))
    expect(link.locator(".badge")).to_contain_text("%")
    gloss = link.locator(".gloss bdi").inner_text()
    link.get_by_role("link", name="side", exact=True).click()
    expect(page.locator(":target .definition")).to_contain_text(gloss)
    expect(page.get_by_role("link", name="This revision")).to_be_visible()


def test_inferred_looks_different_from_stated_without_colour(visit):
    expect(visit("sample", "/eng/leaf").locator(".link.stated .gloss").first).to_have_css("border-left-style", "solid")
    expect(visit("sample", "/eng/accept").locator(".link.inferred .gloss").first).to_have_css(
        "border-left-style", "dashed"
    )


def test_a_candidate_has_evidence_and_a_place_in_the_picture(visit):
    page = visit("sample", "/eng/sofa")
    expect(page.locator(".candidates li", has_text="settee")).to_contain_text("shared translations")
    page.locator("svg .inferred a", has_text="settee").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("settee")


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
        ("awkward", "/eng/snare", HOSTILE_TITLE),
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


def test_an_example_runs_and_its_result_downloads(visit):
    page = visit("sample", "/query?name=candidates&word=sofa")
    page.locator("textarea").press("Control+Enter")
    expect(page.get_by_role("table")).to_contain_text("settee")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.suggested_filename == "results.csv"
    assert "settee" in download.value.path().read_text(encoding="utf-8")
    page.get_by_role("navigation", name="Examples").get_by_role("link").last.click()
    expect(page.get_by_role("table")).to_have_count(0)


def test_hostile_text_stays_text_in_a_query_and_its_result(visit):
    page = visit("awkward", "/query", bypass_csp=True)
    query = f"SELECT ?gloss {{ ?s rdf:value ?gloss }} # {HOSTILE_GLOSS} {'long ' * 1000}"
    page.locator("textarea").fill(query)
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("table")).to_contain_text(HOSTILE_GLOSS)
    expect(page.locator("textarea")).to_have_value(query)
    assert "query=" not in page.url
    assert_unharmed(page)


@pytest.mark.parametrize("path", ["/", "/eng/start", "/eng/sofa", "/dataset", "/query?query=DESCRIBE<eng/sofa>"])
def test_a_page_fits_a_phone(visit, path):
    page = visit("sample", path, viewport={"width": 320, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
