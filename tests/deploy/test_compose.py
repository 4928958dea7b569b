"""docker-compose.yml, as Compose itself reads it. No engine is needed."""

import re
import subprocess
import tomllib

import orjson
import pytest

from hangtime.server.webservers.serving import SHUTDOWN_SECONDS
from tests.deploy.nginx import SHIPPED
from tests.support.programs import ROOT, require_program
from tests.support.server import clean_environment

SECRETS = {"POSTGRES_PASSWORD": "p@ss/word", "HANGTIME_ADMIN_TOKEN": "token"}


def compose_config(**variables):
    version = subprocess.run([compose := require_program("docker-compose"), "version", "--short"], capture_output=True)
    if version.stdout.startswith(b"1."):
        pytest.skip("docker-compose is older than version 2")
    environment = {name: value for name, value in clean_environment().items() if name not in SECRETS} | variables
    command = [compose, "--env-file", "/dev/null", "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def services():
    result = compose_config(**SECRETS)
    assert (result.returncode, result.stderr) == (0, "")
    return orjson.loads(result.stdout)["services"]


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    result = compose_config(**{name: value for name, value in SECRETS.items() if name != missing})
    assert result.returncode != 0
    assert missing in result.stderr


def test_only_nginx_is_published_and_on_loopback(services):
    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
    (port,) = services["nginx"]["ports"]
    assert port["host_ip"] == "127.0.0.1"
    assert f"listen {port['target']} " in (SHIPPED / "listen.conf").read_text()


def test_the_service_is_not_root_is_health_checked_and_can_scale(services):
    service = services["service"]
    assert int(service["user"]) > 0
    assert "/readyz" in service["healthcheck"]["test"][-1]
    assert service["deploy"]["replicas"] > 1
    assert "container_name" not in service
    assert int(service["stop_grace_period"].removesuffix("s")) > SHUTDOWN_SECONDS
    assert service["environment"]["PGPASSWORD"] == services["database"]["environment"]["POSTGRES_PASSWORD"]


def test_the_worker_is_the_same_program_on_the_same_database_with_no_token(services):
    worker, service = services["worker"], services["service"]
    assert (worker["command"], worker["build"], worker["user"]) == (
        ["hangtime", "worker"],
        service["build"],
        service["user"],
    )
    assert worker["environment"] | {"HANGTIME_ADMIN_TOKEN": "token"} == service["environment"] != worker["environment"]


def test_the_image_is_given_all_that_the_wheel_is_built_from():
    allowed = set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = [project["project"]["readme"], *wheel["packages"], *wheel["force-include"]]
    assert [path for path in needed if not any(path.startswith(each) for each in allowed)] == []


def test_the_documented_commands_name_real_services_pipe_without_a_terminal_and_upgrade_only_the_service(services):
    commands = re.findall(r"^docker compose (.*)", (ROOT / "docs" / "operators.md").read_text(), re.MULTILINE)
    piped = [command.split() for command in commands if command.startswith("exec")]
    assert [words[:5] for words in piped] == [
        ["exec", "-T", "service", "hangtime", each] for each in ("backup", "restore")
    ]
    (upgrade,) = [command.split() for command in commands if "--no-deps" in command and "--build" in command]
    assert "build" in services[upgrade[-1]]
