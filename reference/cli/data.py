"""The `data list` and `data fetch` commands."""

from argparse import ArgumentParser, Namespace

from reference.cli.output import add_output_options, chosen_format, destination
from reference.files.datasets import DATA_SETS, data_sets_called
from reference.files.download import data_folder, fetch, local_path
from reference.files.notes import print_note
from reference.files.results import Row, write_rows

SUMMARY = "list or download the public data sets"


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="show each set's size, terms and credit")
    add_output_options(listing)
    listing.set_defaults(run=run_list)
    fetching = actions.add_parser("fetch", help="download sets now, and print their files' paths")
    fetching.add_argument("names", nargs="*", metavar="NAME", help="default: all of them")
    fetching.set_defaults(run=run_fetch)


def run_list(options: Namespace) -> None:
    header = ["name", "residue", "sites", "non_sites", "fetched", "terms", "credit"]
    rows: list[Row] = []
    for name, data in DATA_SETS.items():
        fetched = "yes" if all(local_path(file).is_file() for file in data.files) else "no"
        rows.append(
            [name, data.residue, data.sites, data.non_sites, fetched, data.terms, data.credit]
        )
    with destination(options.output) as stream:
        write_rows(stream, chosen_format(options), header, rows)
    print_note(f"the data folder is {data_folder()}")


def run_fetch(options: Namespace) -> None:
    wanted = [data for name in options.names or DATA_SETS for data in data_sets_called(name)]
    for file in dict.fromkeys(file for data in wanted for file in data.files):
        print(fetch(file, print_note))
