"""The models and the example that come with the package."""

from pathlib import Path

_FOLDER = Path(__file__).parent

SHIPPED_MODELS = {name: _FOLDER / f"{name}.json" for name in ("isno-aapair", "neddpred")}

EXAMPLE = _FOLDER / "example.fasta"
EXAMPLE_NOTE = (
    "the example's sequences are from UniProt (CC BY 4.0). isno-aapair was trained on HBB and "
    "THIO, and neddpred on H4, so those calls are no test of accuracy"
)
