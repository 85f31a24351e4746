import pytest
from starlette.testclient import TestClient

from lexweave.pipeline.build import build, enrich
from lexweave.settings import Settings
from lexweave.web.app import create_app
from tests.pages.lexicons import BASE, DBNARY, MIXED, ONTOLEX, PAGES
from tests.pages.real import write_real_dumps
from tests.support import write_dump


def enriched(folder, turtle):
    (folder / "lexicon.ttl").write_text(turtle, encoding="utf-8")
    enrich(folder / "lexicon.ttl", folder / "data", settings=Settings(synonyms="walk"), jobs=1)
    return folder / "data"


@pytest.fixture(scope="session")
def awkward_data(tmp_path_factory):
    """Awkward and hostile titles, under a base IRI that has a path."""
    folder = tmp_path_factory.mktemp("awkward")
    build(write_dump(folder / "dump.xml", PAGES), folder / "data", base_iri=BASE, jobs=1)
    return folder / "data"


@pytest.fixture(scope="session")
def dbnary_data(tmp_path_factory):
    return enriched(tmp_path_factory.mktemp("dbnary"), DBNARY)


@pytest.fixture(scope="session")
def ontolex_data(tmp_path_factory):
    return enriched(tmp_path_factory.mktemp("ontolex"), ONTOLEX)


@pytest.fixture(scope="module")
def sample(sample_data):
    with TestClient(create_app(sample_data), base_url="http://localhost:8000") as client:
        yield client


@pytest.fixture(scope="module")
def awkward(awkward_data):
    with TestClient(create_app(awkward_data), base_url=BASE) as client:
        yield client


@pytest.fixture(scope="session")
def real_data(shared, tmp_path_factory):
    """Real pages of the three editions, in one folder."""
    folder = tmp_path_factory.mktemp("real")
    build(list(write_real_dumps(shared, folder)), folder / "data", jobs=1)
    return folder / "data"


@pytest.fixture(scope="module")
def real(real_data):
    with TestClient(create_app(real_data), base_url="http://localhost:8000") as client:
        yield client


@pytest.fixture(scope="session")
def mixed_data(tmp_path_factory):
    """Small lexicons that share spellings: French in two editions, and English."""
    folder = tmp_path_factory.mktemp("mixed")
    dumps = [write_dump(folder / f"{edition}.xml", pages, edition) for edition, pages in MIXED.items()]
    build(dumps, folder / "data", language="all", jobs=1)
    return folder / "data"


@pytest.fixture(scope="module")
def mixed(mixed_data):
    with TestClient(create_app(mixed_data), base_url="http://localhost:8000") as client:
        yield client
