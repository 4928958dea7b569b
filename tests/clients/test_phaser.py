"""The JavaScript client's sample, as a real Phaser game in Chromium, served from another origin than the server's."""

import functools
import http.server
import itertools
import re
import threading
from urllib.parse import urlencode

import pytest

from tests.clients.rig.games import CLIENTS, require_node_package
from tests.clients.rig.network import Network
from tests.clients.rig.studio import Studio
from tests.physics.fitting.games import PLAY
from tests.support.examples import ok

HERO = {"v0": 610, "gravity_up": 1500, "gravity_down": 2700, "hold_penalty": 2.5, "drag": 0.2}
PHASER = {"engine": "phaser"}
SCENE = "window.game?.scene.scenes[0]"
STATUS = f"{SCENE}?.status?.text"
_project_numbers = itertools.count()

# Takes over Phaser's clock, presses space, and gives the height at the end of each frame.
JUMP_FRAME_BY_FRAME = f"""([fps, frames, heldFrames]) => {{
    const {{ hero: {{ body }}, keys, physics }} = {SCENE};
    game.loop.sleep();
    const runFrame = (held) => {{
        keys.space.isDown = held;
        game.headlessStep(0, 1000 / fps);
        return body.y;
    }};
    for (let frame = 0; frame < 20; frame++) runFrame(false); // so that an earlier jump lands
    const ground = body.y;
    runFrame(true); // Phaser steps its physics before the scene's update, so this frame only sees the press
    physics.world._elapsed = 1e-6; // as in simulate, the accumulator starts empty and a tick is not lost to rounding
    return Array.from({{ length: frames }}, (_, frame) => ground - runFrame(frame + 1 < heldFrames));
}}"""

RECORD_PLAY = f"""async ([fps, play]) => {{
    const scene = {SCENE}, {{ body }} = scene.hero, {{ left, right, space }} = scene.keys, deltaMs = 1000 / fps;
    const recorder = new (await import("../src/hangtime.js")).Recorder(), update = scene.sys.sceneUpdate;
    game.loop.stop();
    scene.physics.world.setBounds(-5000, 0, 10000, 450);
    scene.sys.sceneUpdate = function (...times) {{
        update.apply(this, times);
        LINES
    }};
    for (const [seconds, move, jump] of play) {{
        [left.isDown, right.isDown, space.isDown] = [move < 0, move > 0, jump > 0];
        for (let frame = 0; frame < seconds * fps; frame++) game.headlessStep(0, deltaMs);
    }}
    return recorder.csv();
}}"""


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def game_site():
    require_node_package("phaser")
    files = functools.partial(QuietFiles, directory=CLIENTS / "js")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


@pytest.fixture
def project(server):
    project = Studio(server, f"phaser-{next(_project_numbers)}", loop=PHASER)
    project.save("hero", {"kind": "jump", "unit": "px", "params": HERO})
    ok(project.release(channel="live"))
    return project


@pytest.fixture
def page(game_site, browser):
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


@pytest.fixture
def launch(page, game_site, project):
    """Opens the game, and gives the first line of what it shows."""
    usual = {"url": project.url, "token": project.game_token("live", "draft"), "project": project.project}

    def launch(**options):
        page.goto("about:blank")
        page.goto(f"{game_site}/sample/#{urlencode(usual | options)}")
        page.wait_for_function(f"{SCENE}?.hero?.body.blocked.down")
        return page.evaluate(STATUS).splitlines()[0]

    return launch


def test_a_key_press_jumps_as_high_as_the_server_simulates(page, launch, project):
    assert launch() == "hero@1, release 1, server"
    page.evaluate(f"""() => {{
        const {{ hero: {{ body }}, physics }} = {SCENE};
        const ground = body.y;
        window.apex = 0;
        physics.world.on("worldstep", () => (apex = Math.max(apex, ground - body.y)));
    }}""")

    page.keyboard.down("Space")
    page.wait_for_function(f"apex > 0 && {SCENE}.hero.body.blocked.down")

    simulated = project.physics("simulate", "jump", HERO, loop=PHASER)["simulated"]
    assert page.evaluate("apex") == pytest.approx(simulated["apex_height"])


def test_phaser_follows_simulate_frame_for_frame(page, launch, project):
    launch()
    for fps, held_frames in ((30, 3), (144, 999)):
        frames = project.simulate("jump", HERO, PHASER, fps=fps, hold_time=held_frames / fps)[:-1]

        heights = page.evaluate(JUMP_FRAME_BY_FRAME, [fps, len(frames), held_frames])

        assert heights == pytest.approx([frame["y"] for frame in frames], abs=1e-6), fps


def test_a_trace_that_is_recorded_as_the_readme_says_shows_the_tick(page, launch, project):
    lines = re.search(r"// At the end of the scene's update:(.*?)```", (CLIENTS / "js/README.md").read_text(), re.S)[1]
    runner = HERO | {"run_speed": 200}
    project.save("hero", {"kind": "jump", "unit": "px", "params": runner})
    ok(project.release(channel="live"))
    for fps in (45, 144):
        launch()
        csv = page.evaluate(RECORD_PLAY.replace("LINES", lines), [fps, PLAY[:8]])
        ok(project.http.put(f"{project.path}/traces/at-{fps}", content=csv))

    traces = [f"{project.project}/at-{fps}" for fps in (45, 144)]
    fitted = ok(project.http.post("/v1/physics/fit", json={"traces": traces}))

    assert (fitted["matched"], fitted["profile"]["loop"]["tick_rate"]) == (True, 60)
    assert project.physics("verify", "jump", runner, loop=PHASER, traces=traces)["matched"]


def test_the_browser_keeps_a_copy_that_it_revalidates_and_plays_offline(launch, project):
    with Network(project.url) as network:
        launch(url=network.url)
        assert launch(url=network.url) == "hero@1, release 1, server"
        network.cut()
        assert launch(url=network.url) == "hero@1, release 1, saved"

    methods = [request.split()[0] for request, _ in network.exchanges]
    assert methods[0] == "OPTIONS"
    assert [status for method, status in zip(methods, network.statuses(), strict=True) if method == "GET"] == [200, 304]


def test_a_save_shows_in_the_running_game(page, launch, project):
    assert launch(channel="draft") == "hero@1, release 0, server"

    project.save("hero", {"kind": "jump", "unit": "px", "params": HERO | {"v0": 500}})

    page.wait_for_function(f"{SCENE}.jumper.profile.v0 === 500")
