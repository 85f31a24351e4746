from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "lexweave", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("lexweave")


@pytest.fixture(scope="session")
def shared():
    """The folder of real pages, gold standards and vocabularies that lies beside a checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("needs the shared data in ../shared")
    return folder


@pytest.fixture(scope="session")
def sample_data(tmp_path_factory):
    """The bundled sample, built once. Do not change it."""
    from lexweave.bundled import SAMPLE
    from lexweave.pipeline.build import build

    data = tmp_path_factory.mktemp("sample")
    build(SAMPLE, data)
    return data
