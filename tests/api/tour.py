"""One good call of every operation, in an order that works on the demo project. Bodies are the document's examples."""

import re
from dataclasses import dataclass

from tests.support.examples import new_token, ok
from tests.support.server import bearer

FIRST = (
    "create_share",
    "create_token",
    "create_release",
    "save_profile",
    "patch_profile",
    "create_report",
    "save_capture",
    "save_trace",
    "import_profiles",
    "save_level",
)
QUERIES = {"import_profiles": {"dry_run": True}, "diff_releases": {"from": 1}, "list_profiles": {"limit": 1}}


@dataclass(frozen=True)
class Call:
    method: str
    template: str
    operation: dict

    @property
    def name(self):
        return self.operation["operationId"]

    def send(self, client, parts, headers=(), **body_changes):
        options = {"params": QUERIES.get(self.name), "headers": {"If-Match": "*", **dict(headers)}}
        for media_type, content in self.operation.get("requestBody", {}).get("content", {}).items():
            if isinstance(content.get("example"), dict) and media_type.endswith("json"):
                options["json"] = content["example"] | body_changes
            elif "example" in content:
                options["content"] = content["example"]
            if "example" in content:
                break
        return client.request(
            self.method, re.sub(r"\{(\w+)\}", lambda part: str(parts[part[1]]), self.template), **options
        )


def calls_in(document):
    """Those that make things come first, and those that delete them last."""
    calls = [
        Call(method.upper(), template, operation)
        for template, item in document["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    ]

    def order(call):
        return FIRST.index(call.name) if call.name in FIRST else len(FIRST) + (call.method == "DELETE")

    return sorted(calls, key=order)


def tour(client, document, try_first=lambda call, parts: None):
    """Makes each call as `client`, unless `try_first` makes it and returns the reply. Gives the replies by name."""
    parts = {
        "project": "demo",
        "name": "variable-height",
        "channel": "live",
        "number": 1,
        "revision": 1,
        "report_id": 1,
        "batch": 1,
    }
    replies = {}
    for call in calls_in(document):
        own_parts = parts | _NEEDS.get(call.name, lambda _: {})(client)
        reply = replies[call.name] = try_first(call, own_parts) or call.send(client, own_parts)
        assert reply.is_success, f"{call.name}: {reply.text}"
        if call.name == "import_profiles":  # a real one too, so that there is a batch to undo
            ok(client.post("/v1/projects/demo/import", content="name,v0,gravity_up\nimported,12,30"))
        if call.name == "create_share":
            parts |= {"share_id": ok(reply)["id"], "secret": ok(reply)["url"].rpartition("/")[2]}
        if call.name == "create_token":
            parts["token_id"] = ok(reply)["id"]
    return replies


def _colleagues_release(client):
    """Nobody may approve a release of their own."""
    colleague = bearer(new_token(client, "designer", "demo"))
    return {"number": ok(client.post("/v1/projects/demo/releases", json={}, headers=colleague))["number"]}


def _shared_projectile(client):
    share = ok(client.post("/v1/projects/demo/profiles/grenade/shares", json={}))
    return {"secret": share["url"].rpartition("/")[2]}


def _hotfix(client):
    body = {"base": 1, "set": {"grenade": {"v0": 15}}}
    return {"number": ok(client.post("/v1/projects/demo/releases", json=body))["number"]}


def _waiting_release(client):
    ok(client.put("/v1/projects/demo/channels/guarded/policy", json={"approvals": 1}))
    return {
        "channel": "guarded",
        "number": client.put("/v1/projects/demo/channels/guarded", json={"release": 1}).json()["release"],
    }


def _no_policy(client):
    """Or only an admin could delete it."""
    ok(client.put("/v1/projects/demo/channels/live/policy", json={}))
    return {}


def _queued_job(client):
    return {"job_id": ok(client.post("/v1/projects/demo/reports", json={}, headers={"Prefer": "respond-async"}))["id"]}


_NEEDS = {
    "list_jobs": _queued_job,
    "get_job": _queued_job,
    "cancel_job": _queued_job,
    "approve_release": _colleagues_release,
    "copy_release_hotfix": _hotfix,
    "withdraw_approval_request": _waiting_release,
    "delete_channel": _no_policy,
    "aim_shared": _shared_projectile,
    "spread_shared": _shared_projectile,
}
