"""Meeting the gate from a terminal: overriding it, and ending as it says."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click
from click.exceptions import Exit

from hangtime.cli.client import Api, problem_of
from hangtime.cli.commands.shipping.views import say_gate
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.options import all_of
from hangtime.cli.output import say, say_json, wants_json
from hangtime.cli.progress import working
from hangtime.errors import Conflict, Refusal

verbose_option = click.option("-v", "--verbose", is_flag=True, help="Show every name, metric and result in full.")
gate_options = all_of(
    verbose_option,
    click.option("--force-reason", help="Overrides refusals, and is recorded with your name."),
    click.option(
        "--overrides",
        metavar="CODE",
        multiple=True,
        help="Let the reason cover only this refusal, such as checks_failed. Give it once for each.",
    ),
    click.option(
        "--dry-run", is_flag=True, help="Show what would change and what the gate would say, and store nothing."
    ),
)


_FINDINGS = ("checks_failed", "level_regressed", "fails_between_rates")  # about the tuning itself


@contextmanager
def at_the_gate(api: Api, project: str, verbose: bool) -> Iterator[None]:
    """A finding is shown in full, with exit code 1. Any other refusal is an error."""
    try:
        with working("Running the checks"):
            yield
    except Refusal as refusal:
        if not (problem := problem_of(refusal)) or "refusals" not in problem:
            raise
        offer = _offer_to_copy(project, problem.get("hotfixes", ()))
        say_json(problem)
        if refusal.code not in _FINDINGS:
            raise Conflict(f"{refusal.detail} {offer}") from refusal
        if not wants_json() and (report_id := problem.get("report_id")):
            say_gate(api.get(f"reports/{report_id}"), f"Report {report_id}", verbose)
        _say_refusals(problem["refusals"])
        say(f"Nothing was shipped. Mend the tuning, or give a --force-reason. {offer}".strip())
        raise Exit(FAILED_CHECK) from refusal


def end_dry_run(project: str, plans: Sequence[Mapping[str, Any]], body: Mapping[str, Any]) -> None:
    """As the real thing would, except that a dry run is no place to wait for approval."""
    refusals = [each for plan in plans for each in plan["refusals"] if each["code"] != "needs_approval"]
    if "force_reason" in body:
        refusals = [each for each in refusals if each["code"] not in body.get("overrides", [each["code"]])]
    if refusals and refusals[0]["code"] in _FINDINGS:
        _say_refusals(refusals)
        raise Exit(FAILED_CHECK)
    if refusals:
        said = " ".join(f"{each['detail']} ({each['code']})" for each in refusals)
        offer = _offer_to_copy(project, {each["release"] for plan in plans for each in plan["lacked_hotfixes"]})
        raise Conflict(f"{said} To ship it anyway, give a `force_reason` that covers that. {offer}")


def _say_refusals(refusals: Sequence[Mapping[str, Any]]) -> None:
    """The gate's results have shown the failed checks."""
    for each in refusals:
        if each["code"] != "checks_failed":
            say(
                f"It is {'also ' * (each is not refusals[0])}refused for {each['code']}. {each['detail']}",
                verdict="fail",
            )


def _offer_to_copy(project: str, hotfixes: Collection[int]) -> str:
    return f"To keep the hotfix: hangtime release copy-hotfix {max(hotfixes)} --project {project}" if hotfixes else ""
