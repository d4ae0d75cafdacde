import logging

import pytest

from scorekeeper.sheets.pdf.printer import pdf_of


@pytest.fixture
def render(caplog):
    """A sheet's PDF. The test fails if the renderer warns of anything."""

    def rendered(sheet):
        pdf = pdf_of(sheet)
        assert [one.message for one in caplog.records if one.levelno >= logging.WARNING] == []
        return pdf

    return rendered
