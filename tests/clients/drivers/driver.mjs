// Runs the JavaScript client for the tests: a JSON command on each line in, a JSON answer on each line out.
// tests/clients/rig/games.py describes the commands. The argument is the path of the client's hangtime.js.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const { Client, EngineJumper, Jumper, Projectile, Recorder } = await import(pathToFileURL(process.argv[2]));

let client;
let stopPolling;
let changes;

function storageIn(folder) {
  const path = (key) => `${folder}/${createHash("sha256").update(key).digest("hex")}`;
  return {
    getItem: (key) => readFileSync(path(key), "utf8"),
    setItem(key, text) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(path(key), text);
    },
  };
}

const bakedClient = (baked) => new Client({ url: "", token: "", project: "game", baked, storage: null });

const SKIN = 1e-9;

/** Gives the collisions of a point in `level`. They tell `touching` what it touches, and bounce `hero`. */
function collisions(hero, touching, yDown, { ledge, ceiling, left_wall, right_wall, ladder, spring }) {
  const up = yDown ? -1 : 1;
  let wasInSpring = false;
  function lookRound({ x, y }) {
    const reach = hero.profile.wall_reach + SKIN;
    const isInLine = Boolean(ladder) && x > ladder.left && x < ladder.right && (ladder.through || up * y > -1);
    touching.wall = x - reach < left_wall ? -1 : x + reach > right_wall ? 1 : 0;
    touching.atLadder = isInLine && up * y < ladder.top - SKIN;
    touching.overLadder = isInLine && Math.abs(up * y - ladder.top) <= SKIN;
  }
  lookRound({ x: 0, y: 0 });
  return (body, from) => {
    if (body.x < left_wall - SKIN || body.x > right_wall + SKIN) body.vx = 0;
    body.x = Math.max(left_wall, Math.min(body.x, right_wall));
    if (up * body.y > ceiling) [body.y, body.vy] = [up * ceiling, up * Math.min(0, up * body.vy)];
    const passes = ladder?.through && hero.climbing && up * body.y < up * from.y;
    const lands = !passes && body.x <= ledge && up * from.y >= -SKIN && up * body.y <= SKIN && up * body.vy <= 0;
    if (lands) body.y = 0;
    lookRound(body);
    const isInSpring = Math.max(from.x, body.x) > spring?.x;
    if (isInSpring && !wasInSpring) hero.bounce(up * spring.vy, spring.vx);
    wasInSpring = isInSpring;
    return lands;
  };
}

const commands = {
  async start({ folder, bucket, long_frames: longFrames, ...options }) {
    commands.quit();
    const began = performance.now();
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value));
    client = new Client({ ...given, bucket, storage: storageIn(folder) });
    const loading = client.load();
    for (const seconds of longFrames) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seconds * 1000); // which holds the thread
      await sleep(0);
    }
    await loading;
    return { seconds: (performance.now() - began) / 1000, problem: client.problem, bucket: client.bucket };
  },

  quit() {
    stopPolling?.();
    return {};
  },

  find({ kind, name }) {
    return client[kind](name);
  },

  value({ kind, name, value, fallback }) {
    const profile = client[kind === "values" ? "valueSet" : kind](name);
    structuredClone(profile); // which throws on a function
    return profile.value(value, fallback);
  },

  has: ({ name, kind }) => client.has(name, kind),

  names: (filter) => client.names(filter),

  poll() {
    changes = 0;
    stopPolling = client.poll(() => changes++);
    return {};
  },

  async wait({ seconds }) {
    const [before, end] = [changes, performance.now() + seconds * 1000];
    while (changes === before && performance.now() < end) await sleep(5);
    return { changes, problem: client.problem };
  },

  jump({ baked, frames, vx, vy, y, y_down: yDown, approximate, by_hand: byHand, ...level }) {
    const profile = byHand ? JSON.parse(baked).jumps[0] : bakedClient(baked).jump("it");
    const hero = new Jumper(profile, { y, grounded: y === 0, yDown, approximate });
    [hero.vx, hero.vy] = [vx, vy];
    const collide = collisions(hero, hero, yDown, level);
    return frames.map(([dt, held, pressed, move, dash, climb]) => {
      const jumped = hero.update(dt, { held, pressed, move, dash, climb }, collide);
      return [hero.drawX, hero.drawY, hero.vx, hero.vy, jumped, hero.grounded];
    });
  },

  steer({ baked, frames, y_down: yDown, ...level }) {
    const hero = new EngineJumper(bakedClient(baked).jump("it"), { yDown });
    const body = { x: 0, y: 0, vx: 0, vy: 0 };
    const touching = {};
    const collide = collisions(hero, touching, yDown, level);
    let grounded = true;
    return frames.map(([dt, held, pressed, move, dash, climb]) => {
      const steering = move === undefined ? {} : { move, dash, climb, vx: body.vx, ...touching };
      const step = hero.step(dt, { vy: body.vy, grounded, held, pressed, ...steering });
      const from = { ...body };
      body.vx = step.vx ?? 0;
      body.vy = step.vy + step.gravity * dt;
      body.x += body.vx * dt;
      body.y += body.vy * dt;
      grounded = collide(body, from);
      if (grounded) body.vy = 0;
      return [body.x, body.y, body.vx, body.vy, step.jumped, grounded];
    });
  },

  shoot({ baked, frames, wall, y_down: yDown, approximate }) {
    const shot = new Projectile(bakedClient(baked).projectile("it"), { yDown, approximate });
    return frames.map(([dt]) => {
      shot.update(dt, (to, from) => from.x < wall && to.x >= wall);
      return [shot.drawX, shot.drawY, shot.vx, shot.vy, false, shot.done];
    });
  },

  record({ frames, max_frames: maxFrames }) {
    const recorder = new Recorder({ maxFrames });
    for (const { clear, dt, x, y, ...input } of frames) {
      if (clear) recorder.clear();
      recorder.record(dt, x, y, input);
    }
    return { csv: recorder.csv(), frames: recorder.frames };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { command, ...details } = JSON.parse(line);
  try {
    console.log(JSON.stringify({ answer: await commands[command](details) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
process.exit();
