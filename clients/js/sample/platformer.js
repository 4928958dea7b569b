// A Phaser Arcade character that jumps by a Hangtime profile. Set the project's engine to phaser.

import { Client, EngineJumper } from "../src/hangtime.js";

// A real game writes these into its source, along with `baked` and `build`.
const settings = new URLSearchParams(location.hash.slice(1));
const { profile: name = "hero", ...options } = Object.fromEntries(settings);
const tuning = await new Client(options).load();

class Platformer extends Phaser.Scene {
  create() {
    this.hero = this.physics.add.existing(this.add.rectangle(100, 434, 24, 32, 0x4ea1ff));
    this.hero.body.setCollideWorldBounds(true);
    this.hero.body.useDamping = true;
    this.keys = this.input.keyboard.createCursorKeys();
    this.status = this.add.text(12, 12, "", { wordWrap: { width: 776 } });
    this.jumper = new EngineJumper(tuning.jump(name), { yDown: true });

    this.retune();
    if (options.channel === "draft") this.events.once("shutdown", tuning.poll(() => this.retune()));
  }

  retune() {
    const profile = tuning.jump(name);
    this.jumper.profile = profile;
    this.hero.body.setDragY(Math.exp(-profile.drag));
    this.status.setText([`${name}@${profile.revision}, release ${profile.release}, ${profile.source}`, tuning.problem]);
  }

  update(time, deltaMs) {
    const { body } = this.hero;
    const { left, right, up, down, space, shift } = this.keys;
    const { gravity, vx, vy } = this.jumper.step(deltaMs / 1000, {
      vx: body.velocity.x,
      vy: body.velocity.y,
      grounded: body.blocked.down,
      wall: body.blocked.right - body.blocked.left,
      move: right.isDown - left.isDown,
      held: space.isDown,
      pressed: Phaser.Input.Keyboard.JustDown(space),
      dash: shift.isDown,
      climb: up.isDown - down.isDown,
    });
    body.setVelocity(vx, vy);
    body.setGravityY(gravity);
  }
}

window.game = new Phaser.Game({
  type: Phaser.CANVAS,
  width: 800,
  height: 450,
  backgroundColor: "#18202b",
  audio: { noAudio: true },
  physics: { default: "arcade" },
  scene: Platformer,
});
