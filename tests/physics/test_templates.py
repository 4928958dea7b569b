import re

import pytest

from hangtime.physics.templates import TEMPLATES
from hangtime.physics.warnings import profile_warnings
from tests.physics.examples import flight_of, run_at
from tests.physics.test_engines import KNOWN_JUMPS


def flight_from(template, **more):
    return flight_of({"profile": template["profile"], "loop": template["profile"]["loop"], **more})


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template["id"])
def test_a_template_looks_like_no_mistake_and_peaks_where_it_says(template):
    assert profile_warnings(flight_from(template), 30) == []
    if said := re.search(r"Peaks at (\d+(\.\d+)?)", template["description"]):
        assert run_at(flight_from(template), 60)["apex_height"] == pytest.approx(float(said[1]), abs=1e-4)


@pytest.mark.parametrize("known", KNOWN_JUMPS, ids=lambda known: known["name"])
def test_every_known_jump_is_a_template(known):
    hold_time = known["request"].get("hold_time")
    assert flight_of(known["request"]) in [flight_from(template, hold_time=hold_time) for template in TEMPLATES]
