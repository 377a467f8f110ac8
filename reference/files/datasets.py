"""The public data sets: what they are, whose they are, and exactly where they come from."""

from dataclasses import dataclass

from reference.errors import InputError


@dataclass(frozen=True)
class RemoteFile:
    path: str  # within the data folder
    address: str
    sha256: str


@dataclass(frozen=True)
class DataSet:
    residue: str
    sites: int
    non_sites: int
    terms: str
    credit: str
    tables: tuple[RemoteFile, ...]
    proteins: RemoteFile | None = None
    licence: RemoteFile | None = None
    columns: tuple[str, ...] | None = None  # for tables with no header

    @property
    def files(self) -> list[RemoteFile]:
        return [file for file in (*self.tables, self.proteins, self.licence) if file]


_REPOSITORIES = {
    "yavuz": "KJDhuri09/Neddypreddy/8388c295dcb850f4d86d26ae3efb5876fb26d6b8",
    "sno-dca": "peanono/SNO-DCA/153980a6b73d275d84ecff2d6eb62db18d5e5a00",
    "dtl-neddsite": "XuDeli123/DTL-NeddSite/0c22bfdaecd56a95d692c4e8b9c1bb81151a34a3",
}
_SHA256 = {
    "LICENSE.md": ("f98da8dba86ee53ea053c586c2476ba957cf73a3e6b1f61992f5a1400475e609"),
    "Dataset/Protein_Sequences.fasta": (
        "2833839a9715862528a28381adf24ade9a0c304a4788769a05ea725d9b81f812"
    ),
    "Dataset/Training_Dataset.txt": (
        "c4d412c7de9fb898b22c8c1a645eaca376ac7f9e4c983848925aaf0e575d182a"
    ),
    "Dataset/Validation_Dataset.txt": (
        "86556800c8029517e413aa2a5724feb14b91ebd8a42058c7672b24ed151fc8f7"
    ),
    "Dataset/Test_Dataset.txt": (
        "48667da0af766b23ca2b7b0d17aa705cffe0f5c2f8134659b0407bcd2da1d1be"
    ),
    "data/SNO-train-shuffle.txt": (
        "df1a7d58aaedf4a884fd79906b31da4089dbc2fcbee604be891352dc13753daa"
    ),
    "data/SNO-test-shuffle.txt": (
        "03562f3793c472269b58dc9ab5be3496766efaeb60e48ca622456b009242f3c1"
    ),
    "Data/NEDD_positive.csv": ("bf26b28c120e0c6d6e34d297e4bf8a1d141f4e3dd2c3a91b514e40908b0fb9a2"),
    "Data/NEDD_negative.csv": ("85dd935b71a76d12fdf2ed18bb00115317f1da83a3d0c9ac75e074f8dd1e9e52"),
}


def _pinned(folder: str, path: str) -> RemoteFile:
    address = f"https://raw.githubusercontent.com/{_REPOSITORIES[folder]}/{path}"
    return RemoteFile(f"{folder}/{path.rpartition('/')[2]}", address, _SHA256[path])


def _yavuz(sites: int, non_sites: int, *splits: str) -> DataSet:
    return DataSet(
        "K",
        sites,
        non_sites,
        terms="MIT",
        credit="Yavuz, Sözer and Sezerman, BMC Bioinformatics 16(S18):S9, 2015",
        tables=tuple(_pinned("yavuz", f"Dataset/{split}_Dataset.txt") for split in splits),
        proteins=_pinned("yavuz", "Dataset/Protein_Sequences.fasta"),
        licence=_pinned("yavuz", "LICENSE.md"),
    )


def _sno_dca(sites: int, non_sites: int, split: str) -> DataSet:
    return DataSet(
        "C",
        sites,
        non_sites,
        terms="none stated",
        credit="Jia, Lv, Wei and Qiu, Heliyon 10(1):e23187, 2024",
        tables=(_pinned("sno-dca", f"data/SNO-{split}-shuffle.txt"),),
        columns=("protein", "label", "peptide", "position"),
    )


DATA_SETS = {
    "yavuz:train": _yavuz(34, 687, "Training"),
    "yavuz:validation": _yavuz(6, 115, "Validation"),
    "yavuz:test": _yavuz(11, 229, "Test"),
    "yavuz:all": _yavuz(51, 1031, "Training", "Validation", "Test"),
    "sno-dca:train": _sno_dca(3409, 17103, "train"),
    "sno-dca:test": _sno_dca(365, 3354, "test"),
    "dtl-neddsite": DataSet(
        "K",
        1236,
        1236,
        terms="none stated",
        credit="DTL-NeddSite; sites from Vogl et al. 2020, Lobato-Gil et al. 2021 "
        "and Yavuz et al. 2015",
        tables=(
            _pinned("dtl-neddsite", "Data/NEDD_positive.csv"),
            _pinned("dtl-neddsite", "Data/NEDD_negative.csv"),
        ),
    ),
}


def data_sets_called(name: str) -> list[DataSet]:
    """The set with this name, or all the splits of one: `yavuz` stands for four."""
    found = [data for key, data in DATA_SETS.items() if name in (key, key.partition(":")[0])]
    if not found:
        raise InputError(f"unknown data set {name!r}; choose from {', '.join(DATA_SETS)}")
    return found
