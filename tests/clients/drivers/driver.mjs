// Runs the JavaScript client for the tests: a JSON command on each line in, a JSON answer on each line out.
// tests/clients/games.py describes the commands.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { Client, EngineJumper, Jumper, Projectile } from "../../../clients/js/src/hangtime.js";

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

const commands = {
  async start({ folder, ...options }) {
    commands.quit();
    const began = performance.now();
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value));
    client = await new Client({ ...given, storage: storageIn(folder) }).load();
    return { seconds: (performance.now() - began) / 1000, problem: client.problem };
  },

  quit() {
    stopPolling?.();
    return {};
  },

  find({ kind, name }) {
    const { source, release, revision, v0, unit, tags } = client[kind](name);
    return { source, release, revision, v0, unit, tags };
  },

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

  jump({ baked, frames, vx, y, ledge, ceiling, y_down: yDown, approximate }) {
    const up = yDown ? -1 : 1;
    const hero = new Jumper(bakedClient(baked).jump("it"), { y, grounded: y === 0, yDown, approximate });
    const collide = (body, from) => {
      if (up * body.y > ceiling) [body.y, body.vy] = [up * ceiling, 0];
      const lands = body.x <= ledge && up * from.y >= 0 && up * body.y <= 0;
      if (lands) body.y = 0;
      return lands;
    };
    hero.vx = vx;
    return frames.map(([dt, held, pressed]) => {
      const jumped = hero.update(dt, { held, pressed }, collide);
      return [hero.drawX, hero.drawY, hero.vx, hero.vy, jumped, hero.grounded];
    });
  },

  steer({ baked, frames, y_down: yDown }) {
    const hero = new EngineJumper(bakedClient(baked).jump("it"), { yDown });
    let [y, vy, grounded] = [0, 0, true];
    return frames.map(([dt, held, pressed]) => {
      const step = hero.step(dt, { vy, grounded, held, pressed });
      vy = step.vy + step.gravity * dt;
      y += vy * dt;
      grounded = yDown ? y >= 0 : y <= 0;
      if (grounded) y = vy = 0;
      return [0, y, 0, vy, step.jumped, grounded];
    });
  },

  shoot({ baked, frames, wall, y_down: yDown, approximate }) {
    const shot = new Projectile(bakedClient(baked).projectile("it"), { yDown, approximate });
    return frames.map(([dt]) => {
      shot.update(dt, (to, from) => from.x < wall && to.x >= wall);
      return [shot.drawX, shot.drawY, shot.vx, shot.vy, false, shot.done];
    });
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
