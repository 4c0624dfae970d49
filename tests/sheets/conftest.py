import pytest

from tests.generate.conftest import enough_work  # noqa: F401


@pytest.fixture
def sheet(run):
    def sheet(*arguments):
        result = run(*arguments, "--format", "html")
        assert result.exit_code == 0, result.stderr
        pages, keys = result.stdout.split('<section class="answers">')
        sheet.notes = result.stderr
        return pages.split('<section class="puzzle">')[1:], keys.split('<div class="key">')[1:]

    return sheet
