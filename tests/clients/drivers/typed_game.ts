// Never run: the TypeScript compiler checks it against hangtime.d.ts.

import { Client, EngineJumper, Jumper, Projectile, Recorder, unsupported } from "../../../clients/js/src/hangtime.js";

const tuning: Client = await new Client({ url: "", token: "", project: "demo", storage: localStorage }).load();
const profile = tuning.jump("hero");
const hero = new Jumper(profile, { yDown: true, approximate: unsupported(profile.loop).length > 0 });
const stop: () => void = tuning.poll((changed) => (hero.profile = changed.jump("hero")));

const jumped: boolean = hero.update(0.02, { held: true }, (body, from) => from.y <= 0 && body.y >= 0);
const gravity: number = new EngineJumper(profile).step(0.02, { vy: 0, grounded: true, held: jumped }).gravity;
new Projectile({ ...tuning.projectile("grenade"), gravity }).update(0.02, (shot) => shot.y < 0);
hero.update(0.02, { move: -1 });
hero.vx = new EngineJumper(profile).step(0.02, { vx: 0, vy: 0, grounded: true, move: 1 }).vx;
const damage: number[] = tuning.names({ tag: "trap" }).map((name) => tuning.valueSet(name).value("damage"));
hero.vx = tuning.has("hero", "jump") ? profile.value("dash_speed", 20) : 0;
stop();
hero.update(0.02, { move: 1, dash: true, climb: -1 }, (body) => {
  [body.wall, body.atLadder] = [body.facing, body.climbing];
  body.bounce(-20);
  return body.dashing;
});
new EngineJumper(profile).step(0.02, { vx: 0, vy: 0, grounded: false, move: 1, dash: true, wall: 1, overLadder: false });
new Recorder({ maxFrames: 600 }).record(0.02, hero.x, hero.y, { jump: true, move: -1, dash: false, climb: 0 });
const bucket: number = new Client({ url: "", token: "", project: "demo", bucket: tuning.bucket }).bucket;

// @ts-expect-error: steering needs the body's vx
new EngineJumper(profile).step(0.02, { vy: 0, grounded: true, move: 1 });

// @ts-expect-error: a jump is not a projectile
new Projectile(profile);
