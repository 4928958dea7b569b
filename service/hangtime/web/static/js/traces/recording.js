// How to record a trace, for someone who has never made one.

import { h, verbatim } from "../lib/dom.js";
import { tabs } from "../ui/buttons.js";

const LINES = {
  Godot: `var recorder := HangtimeRecorder.new()

# In _process, even if the body moves in _physics_process:
recorder.record(delta, position.x, position.y, jump_held, move)

# When you have played enough:
recorder.save("user://trace.csv")`,
  Unity: `var recorder = new TraceRecorder();

// In LateUpdate, and not in FixedUpdate:
recorder.Record(Time.deltaTime, position.x, position.y, jumpHeld, move);

// When you have played enough:
File.WriteAllText("trace.csv", recorder.Csv());`,
  JavaScript: `const recorder = new Recorder();

// Each drawn frame, after all of its physics steps:
recorder.record(dt, player.x, player.y, { jump: jumpHeld, move });

// When you have played enough, save this as a file:
recorder.csv();`,
  Other: `dt,x,y,jump,move
0.016667,100.0,440.00,0,1
0.016667,104.0,430.25,1,1
0.016667,108.0,420.81,1,1`,
};

const STEPS = [
  [
    "Log a row each drawn frame",
    "Hangtime's clients have a recorder, which works with any controller. Elsewhere, write the frame's length and " +
      "the position at its end as CSV. Add `jump` (0 or 1) and `move` (−1 to 1) if you can, and any `dash` and " +
      "`climb`. y may point either way.",
  ],
  [
    "Play for ten seconds",
    "On level ground: make a held jump from a standstill and another at a full run, a tap and a medium hop. Turn " +
      "round and stop, on the ground and in the air. Use any air jump, wall jump, dash or ladder. For a projectile, " +
      "record from its muzzle.",
  ],
  [
    "Do it again at another frame rate",
    "Such as 45 fps and 144. Two rates show the game's loop, and any code that forgets the frame time.",
  ],
];

export function howToRecord() {
  const panels = Object.fromEntries(Object.entries(LINES).map(([title, text]) => [title, h("pre", h("code", text))]));
  const step = ([title, text]) => h("li", h("h3", title), h("p.soft", verbatim(text)));
  const example = h("div.stack", h("div", tabs("Engine", panels)), Object.values(panels));
  return h("div.recording", h("ol", STEPS.map(step)), example);
}
