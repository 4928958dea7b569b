"""The few parts of Godot 4 that the addon calls, as its class reference describes them."""

import json
import math
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import httpx

from tests.clients.godot_in_python.translate import Script

OK, FAILED = 0, 1


class Callable:
    def __init__(self, function=None):
        self.call = function

    def is_valid(self):
        return self.call is not None


class JSON:
    data = None

    @classmethod
    def new(cls):
        return cls()

    def parse(self, text):
        try:
            self.data = json.loads(text, parse_int=float, parse_constant=int)  # int refuses NaN and Infinity
        except (ValueError, RecursionError):
            return FAILED
        return OK


class Engine:
    """One run of a game, with a scene tree that holds one node and its requests."""

    def __init__(self, addon, user_folder=None, version=""):
        self.errors = []
        self.node = None
        self._requests = []
        self._user_folder = user_folder
        self._addon = addon
        self._names = {
            "true": True,
            "false": False,
            "null": None,
            "INF": math.inf,
            "OK": OK,
            "PROCESS_MODE_ALWAYS": 3,
            "TYPE_STRING": str,
            "TYPE_FLOAT": float,
            "TYPE_BOOL": bool,
            "TYPE_ARRAY": list,
            "TYPE_DICTIONARY": dict,
            **{name: getattr(math, name) for name in ("atan2", "cos", "exp", "sin", "sqrt")},
            "absf": abs,
            "minf": min,
            "maxf": max,
            "floorf": math.floor,
            "deg_to_rad": math.radians,
            "roundf": lambda value: math.copysign(math.floor(abs(value) + 0.5), value),
            "is_finite": math.isfinite,
            "typeof": type,
            "push_error": self.errors.append,
            "add_child": self._requests.append,
            "Callable": Callable,
            "JSON": JSON,
            "PackedStringArray": list,
            "Vector2": lambda x, y: (x, y),
            "Signal": lambda: Signal(self),
            "HTTPRequest": SimpleNamespace(new=lambda: HTTPRequest(self), RESULT_SUCCESS=HTTPRequest.RESULT_SUCCESS),
            "OS": SimpleNamespace(has_feature=lambda tag: False),
            "ProjectSettings": SimpleNamespace(get_setting=lambda name, default: version),
            "Time": SimpleNamespace(get_ticks_msec=lambda: int(time.monotonic() * 1000)),
            "DirAccess": SimpleNamespace(rename_absolute=lambda old, new: self._file(old).replace(self._file(new))),
            "FileAccess": SimpleNamespace(
                WRITE="w",
                open=self._open,
                file_exists=lambda path: self._file(path).is_file(),
                get_file_as_string=lambda path: self._file(path).read_bytes().decode("utf-8-sig", "replace"),
            ),
        }
        self._names["HangtimeLoop"] = self.script("loop.gd")

    def script(self, name):
        return Script(self._addon / name, self._names)

    def run_frames(self, go_on):
        while go_on():
            self.node._process(0.002)
            for request in self._requests:
                request.process()
            time.sleep(0.002)

    def _file(self, path):
        return Path(path.replace("user:/", str(self._user_folder)))

    def _open(self, path, mode):
        try:
            self._user_folder.mkdir(exist_ok=True)
            file = self._file(path).open(mode, encoding="utf-8", newline="")
        except OSError:
            return None
        return SimpleNamespace(store_string=file.write, close=file.close)


class Signal:
    def __init__(self, engine):
        self._engine = engine
        self._listeners = []
        self.connect, self.disconnect = self._listeners.append, self._listeners.remove

    def emit(self, *arguments):
        for listener in list(self._listeners):
            listener(*arguments)

    def wait(self):
        heard = []
        self.connect(lambda: heard.append(True))
        self._engine.run_frames(lambda: not heard)


class HTTPRequest:
    RESULT_SUCCESS, RESULT_CONNECTION_ERROR = 0, 4

    def __init__(self, engine):
        self.request_completed = Signal(engine)
        self._outcomes = []

    def request(self, url, headers):
        threading.Thread(target=self._get, args=(url, dict(each.split(": ") for each in headers)), daemon=True).start()
        return OK

    def process(self):
        if self._outcomes:
            self.request_completed.emit(*self._outcomes.pop())

    def cancel_request(self):
        self.process = lambda: None

    queue_free = cancel_request

    def _get(self, url, headers):
        try:
            reply = httpx.get(url, headers=headers, verify=False, trust_env=False)
        except httpx.HTTPError:
            self._outcomes.append((self.RESULT_CONNECTION_ERROR, 0, [], b""))
        else:
            lines = [f"{name.decode()}: {value.decode()}" for name, value in reply.headers.raw]
            self._outcomes.append((self.RESULT_SUCCESS, reply.status_code, lines, reply.content))
