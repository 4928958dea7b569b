// Never run: the TypeScript compiler checks it against hangtime.d.ts.

import { Client, EngineJumper, Jumper, Projectile, unsupported } from "../../../clients/js/src/hangtime.js";

const tuning: Client = await new Client({ url: "", token: "", project: "demo", storage: localStorage }).load();
const profile = tuning.jump("hero");
const hero = new Jumper(profile, { yDown: true, approximate: unsupported(profile.loop).length > 0 });
const stop: () => void = tuning.poll((changed) => (hero.profile = changed.jump("hero")));

const jumped: boolean = hero.update(0.02, { held: true }, (body, from) => from.y <= 0 && body.y >= 0);
const gravity: number = new EngineJumper(profile).step(0.02, { vy: 0, grounded: true, held: jumped }).gravity;
new Projectile({ ...tuning.projectile("grenade"), gravity }).update(0.02, (shot) => shot.y < 0);
stop();

// @ts-expect-error: a jump is not a projectile
new Projectile(profile);
