"""The command that writes the pocket edition."""

from pathlib import Path

import click

from scorekeeper.client.site import write_site
from scorekeeper.translations import _


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
def site(folder: Path) -> None:
    """Write the pocket edition into FOLDER: static files that keep score with no server."""
    size = write_site(folder)
    click.echo(
        _(
            "The pocket edition is in {folder} ({size} kB). Put it on any HTTPS host.",
            folder=str(folder),
            size=size // 1000,
        )
    )
