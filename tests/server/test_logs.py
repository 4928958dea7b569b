import subprocess
import sys

import orjson

SCRIPT = """
import logging, os, structlog
from hangtime.server.logs import configure_logs

configure_logs()
try:
    password = os.environ["PASSWORD"]
    1 / 0
except ZeroDivisionError as error:
    structlog.get_logger().error("unexpected_error", exc_info=error)
logging.getLogger("waitress").error("Exception while serving %s", "/s/hs_" + "x" * 43)
"""


def test_a_traceback_shows_no_variable_and_a_library_cannot_log_a_share_link(monkeypatch):
    monkeypatch.setenv("PASSWORD", "hunter2")
    log = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True).stderr
    crash, from_library = map(orjson.loads, log.splitlines())
    assert "ZeroDivisionError" in crash["exception"]
    assert "hunter2" not in log
    assert from_library["message"] == "Exception while serving /s/<secret>"
