import itertools

import pytest

from tests.support.examples import ok
from tests.web.workbench import LAPTOP, Project, Workbench

_projects = itertools.count(1)


@pytest.fixture
def project(shared_server):
    """An empty project of this test's own, tested at 30, 60 and 144 fps."""
    made = Project(shared_server, f"web-{next(_projects)}")
    ok(made.api.put(made.url, json={"fps": [30, 60, 144]}))
    return made


@pytest.fixture
def visitor(browser, project):
    """Opens fresh browsers, signed out. Each must end with no console error and no request to anywhere else."""
    opened = []

    def open_browser(**options):
        opened.append(Workbench(browser.new_context(**LAPTOP | options), project))
        return opened[-1]

    yield open_browser
    for each in opened:
        each.page.context.close()
    assert [complaint for each in opened for complaint in each.complaints] == []


@pytest.fixture(scope="module")
def open_tab(browser):
    """Loading the workbench takes longer than most tests, so those of one file share a tab."""
    context = browser.new_context(**LAPTOP)
    yield Workbench(context)
    context.close()


@pytest.fixture
def designer(open_tab, project):
    open_tab.project = project
    yield open_tab.sign_in("designer")
    assert open_tab.tidy_up() == []
