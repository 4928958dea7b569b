"""Every operation in the OpenAPI document, against every role. A new operation fails here until it has a rule."""

import pytest

from hangtime.tuning.demo import add_demo
from tests.api.tour import calls_in, tour
from tests.support.examples import new_token
from tests.support.server import bearer

ROLES = ("anyone", "game", "qa", "designer", "admin")  # each may do what those before it may
RULES = {
    "anyone": "check_health check_readiness open_share aim_shared spread_shared",
    "game": "get_channel_bundle get_release_bundle",
    "qa": """
        get_metrics validate_profile get_trajectory simulate_flight sweep_rates assess_profile
        mend_profile design_profile aim_at_target spread_shots check_tunnelling list_templates
        list_engines describe_parameters get_identity list_projects get_project list_project_audit
        list_tags replay_inputs search_level
        list_profiles get_profile get_drift list_revisions get_revision diff_profile list_shares export_profiles
        create_report list_reports get_report save_capture list_captures get_capture delete_capture
        list_project_shares save_trace list_traces get_trace delete_trace fit_traces verify_traces
        preview_release list_releases get_release diff_releases list_channels get_channel
        list_levels get_level list_level_revisions get_level_revision merge_documents
        import_profiles
        adjust_profiles list_batches list_deleted_profiles preview_move get_channel_history get_policy
        list_approval_requests list_jobs get_job cancel_job
    """,
    "designer": """
        save_project save_profile patch_profile delete_profile restore_profile create_share revoke_share
        create_release move_channel delete_channel approve_release rename_profile duplicate_profile undo_batch
        save_level delete_level restore_level import_levels copy_release_hotfix withdraw_approval_request
    """,
    "admin": "create_token list_tokens revoke_token save_policy",
    "server admin": "list_server_audit get_server_metrics",
}
LEAST_ROLE = {operation: role for role, operations in RULES.items() for operation in operations.split()}


@pytest.fixture
def document(app):
    return app.extensions["openapi"]


@pytest.fixture
def demo_api(api, database):
    add_demo(database)
    return api


def test_every_operation_has_a_rule(document):
    assert {call.name for call in calls_in(document)} == set(LEAST_ROLE)


@pytest.mark.parametrize("role", ROLES)
def test_a_role_may_do_what_the_rules_say_and_no_more(demo_api, document, role):
    headers = {"Authorization": ""} if role == "anyone" else bearer(new_token(demo_api, role, "demo"))

    def try_as_the_role(call, parts):
        reply = call.send(demo_api, parts, headers)
        if LEAST_ROLE[call.name] in ROLES[: ROLES.index(role) + 1]:
            assert reply.is_success, f"{call.name}: {reply.text}"
            return reply
        assert reply.status_code == (401 if role == "anyone" else 403), call.name
        return None

    tour(demo_api, document, try_as_the_role)


@pytest.mark.parametrize("role", ROLES[1:])
def test_another_project_looks_just_like_one_that_does_not_exist(demo_api, document, role):
    outsider = bearer(new_token(demo_api, role, "game"))

    def compare(call, parts):
        example = (
            call.operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("example", {})
        )
        by_reference = "profile" in example and role != "game"
        if "{project}" in call.template or by_reference:
            real, made_up = (
                call.send(
                    demo_api,
                    parts | {"project": project},
                    outsider,
                    **({"profile": f"{project}/{parts['name']}"} if by_reference else {}),
                )
                for project in ("demo", "nope")
            )
            assert real.status_code == 404, call.name
            assert real.text.replace("demo", "nope") == made_up.text, call.name

    tour(demo_api, document, compare)
