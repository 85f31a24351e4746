import os
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from lexweave.addon.packing import pack
from lexweave.bundled import SAMPLE
from lexweave.pipeline.build import build
from lexweave.settings import Settings, SynonymMethod
from tests.addon.browsers import Chromium, Firefox
from tests.addon.editor import Editor
from tests.addon.mediawiki import running_wiki
from tests.addon.pages import EDITED, PAGES, TEMPLATES
from tests.addon.server import Server
from tests.addon.waiting import reserved_port
from tests.support import write_dump


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """For each edition: a wiki, a build of that wiki's own dump, and a port for its server."""
    found = {}
    with ExitStack() as stack:
        for edition in EDITED:
            folder = tmp_path_factory.mktemp(f"wiki-{edition}")
            pages = SAMPLE if edition == "en" else write_dump(folder / "pages.xml", PAGES[edition], edition)
            wiki = stack.enter_context(running_wiki(folder, edition, pages))
            for name, text in TEMPLATES.items() if edition == "en" else ():
                wiki.act("edit", title=f"Template:{name}", text=text)
            built = build(
                wiki.dump(folder / "dump.xml"), folder / "data", settings=Settings(SynonymMethod.WALK), jobs=1
            )
            assert built.manifest.reading(edition).wiki.base.startswith(wiki.url)  # so the server checks edits there
            found[edition] = SimpleNamespace(wiki=wiki, data=folder / "data", port=stack.enter_context(reserved_port()))
        yield found


@pytest.fixture
def edition():
    return "en"


@pytest.fixture
def wiki(sites, edition):
    with sites[edition].wiki.restoring(EDITED[edition]) as restored:
        yield restored


@pytest.fixture
def server(sites, edition, wiki, tmp_path):
    """A server on a fresh copy of the build, not yet started."""
    with Server.on_copy(sites[edition].data, tmp_path, sites[edition].port) as server:
        yield server


@pytest.fixture(scope="module", params=[Chromium, Firefox], ids=["chromium", "firefox"])
def browser(request, sites, tmp_path_factory):
    """A browser whose add-on knows only the loopback wikis and servers."""
    wikis = {edition: site.wiki.url for edition, site in sites.items()}
    servers = {edition: f"http://127.0.0.1:{site.port}" for edition, site in sites.items()}
    packed = pack(tmp_path_factory.mktemp("addon"), wikis, servers)
    with request.param.start(packed, tmp_path_factory.mktemp("profile")) as started:
        yield started


@pytest.fixture
def editor(browser, wiki, tmp_path):
    """Someone who is logged in. Set LEXWEAVE_SCREENSHOTS to a folder to keep the pictures there."""
    screenshots = Path(os.environ.get("LEXWEAVE_SCREENSHOTS", tmp_path), type(browser).__name__.lower())
    screenshots.mkdir(parents=True, exist_ok=True)
    editor = Editor(browser, wiki, screenshots)
    editor.log_in()
    return editor
