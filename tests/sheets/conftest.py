import logging
from contextlib import closing

import pytest

from scorekeeper.sheets.pdf.printer import Printer


@pytest.fixture(scope="session")
def warm_printer():
    with closing(Printer()) as printer:
        yield printer


@pytest.fixture
def render(warm_printer, caplog):
    """A sheet's PDF. The test fails if the renderer warns of anything."""

    def pdf_of(sheet):
        pdf = warm_printer.pdf(sheet)
        assert [one.message for one in caplog.records if one.levelno >= logging.WARNING] == []
        return pdf

    return pdf_of
