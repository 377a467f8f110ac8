import pytest

from reference.files.datasets import DATA_SETS
from reference.files.download import data_folder, local_path


@pytest.fixture(autouse=True)
def public_sets():
    if not all(local_path(file).is_file() for data in DATA_SETS.values() for file in data.files):
        pytest.skip("needs the public sets: python -m reference data fetch")


@pytest.fixture
def yeast():
    path = data_folder() / "proteins" / "yeast.fasta"
    if not path.is_file():
        pytest.skip(f"needs UniProt's yeast proteome (6,059 proteins) as {path}")
    return path
