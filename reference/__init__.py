"""iSNO-AAPair and NeddPred, equation by equation.

A module directly in this package is mathematics; a folder is a tool. The names below are what a
notebook needs.
"""

from reference.errors import InputError
from reference.files.fasta import Protein, read_proteins
from reference.files.model_file import load_model, save_model
from reference.files.shipped import EXAMPLE
from reference.files.site_reader import read_sites
from reference.jobs.evaluation import cross_validate, evaluate, jackknife
from reference.jobs.prediction import predict
from reference.jobs.training import train

__version__ = "0.1.0"

__all__ = [
    "EXAMPLE",
    "InputError",
    "Protein",
    "cross_validate",
    "evaluate",
    "jackknife",
    "load_model",
    "predict",
    "read_proteins",
    "read_sites",
    "save_model",
    "train",
]
