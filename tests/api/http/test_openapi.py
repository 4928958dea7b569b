import re

import pytest
import yaml
from openapi_spec_validator import validate

from hangtime.tuning.demo import add_demo
from tests.api.tour import calls_in, tour
from tests.support.programs import ROOT

PAGES = re.compile(r"/(docs|openapi\.json|s/|static/|client/|favicon|$)")  # for browsers, and not part of the API


@pytest.fixture(scope="module")
def document():
    return yaml.load((ROOT / "openapi.yaml").read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_the_file_is_what_the_server_serves(document, stateless_api):
    assert stateless_api.get("/openapi.json", headers={"Authorization": ""}).json() == document, "run `make openapi`"


def test_it_is_valid_openapi(document):
    assert document["openapi"].startswith("3.1")
    validate(document)


def test_every_route_is_described(app, document):
    served = {
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if not PAGES.match(rule.rule)
    }
    assert served == {(call.method, call.template) for call in calls_in(document)}


def test_every_json_body_has_an_example_that_fits_its_schema(document, contract):
    for call in calls_in(document):
        assert call.operation["summary"]
        for part in (call.operation.get("requestBody", {}), *call.operation["responses"].values()):
            contents = part.get("content", {})
            assert (
                not contents
                or any("example" in each for each in contents.values())
                or "application/json" not in contents
            ), call.name
            if "example" in (content := contents.get("application/json", {})):
                assert contract.errors(content["schema"], content["example"]) == [], call.name


@pytest.mark.both_databases
def test_every_request_example_works(api, database, document):
    add_demo(database)
    assert len(tour(api, document)) == len(calls_in(document))


def test_the_docs_page_works_offline(browser, shared_server):
    page, requested, errors = browser.new_page(), [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(f"{shared_server.url}/docs")
    page.get_by_text("Step a flight frame by frame").click()
    page.get_by_role("button", name="Try it out").wait_for()
    assert [url for url in requested if not url.startswith((shared_server.url, "data:"))] == errors == []
