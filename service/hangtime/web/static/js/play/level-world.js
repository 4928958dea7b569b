// Running and jumping through one of the project's levels, on the game client's own stepper.

import { Contacts, Jumper } from "../../client/jumper.js";
import { sweptBy } from "../levels/map/framing.js";
import { SKIN, bodyAt, boundsOf, overlap, shapesOf } from "../levels/shapes.js";
import { Axes } from "./world/axes.js";
import { Slide } from "./world/slide.js";
import { Surroundings } from "./world/surroundings.js";

const LONGEST_TRAIL = 600; // frames

/** Unless a level says, it slides if it has anything but plain boxes, springs and ladders. */
function slides({ collisions, body, boxes, goals, polygons, movers, slide }) {
  const isRound = [body, ...boxes, ...goals].some(({ radius }) => radius);
  return collisions ? collisions === "slide" : Boolean(isRound || polygons?.length || movers?.length || slide);
}

export class LevelWorld {
  station = { name: "Start" };
  trail = []; // where the latest jump was drawn, frame by frame
  touched = new Set(); // the names of goals, in this life
  time = 0; // seconds since the start or the last link, by which the movers go
  #level;
  #collisions;
  #surroundings;
  #contacts; // of the last step
  #ladderBelow; // how far a ladder then went on below the feet
  #lowest; // feet below this have fallen past everything
  #profile;
  #body;
  #lastLink;
  #standsAt; // the height last stood at

  /** `profileAt` is as a JumpWorld takes it. Polygons must be convex. `onOutcome` gets { goal } and { died }. */
  constructor(profileAt, level, onOutcome) {
    [this.#level, this.#collisions, this.onOutcome] = [level, new (slides(level) ? Slide : Axes)(level), onOutcome];
    this.#surroundings = new Surroundings(level, slides(level));
    const { movers = [], ladders = [] } = level;
    this.#lowest = boundsOf([...shapesOf(level), ...movers.map(sweptBy), ...ladders]).y - level.body.h;
    this.#profile = profileAt(this.station);
    this.goTo();
  }

  retune(profileAt) {
    this.#body.profile = this.#profile = profileAt(this.station);
  }

  get bodies() {
    return [{ x: this.#body.drawX, y: this.#body.drawY }];
  }

  get facing() {
    return this.#body.facing;
  }

  /** What the camera looks at: level with the ground, unless the body is far from it. */
  get focus() {
    const { x, y } = this.bodies[0];
    return { x, y: Math.max(Math.min(this.#standsAt, y), y - 3 * this.#level.body.h) };
  }

  goTo() {
    this.touched.clear();
    this.#restAt(this.#level.start);
  }

  /** Several may share an entry, so each time it is the next of those that the body touches. */
  takeLink() {
    const { links, body } = this.#level;
    const touched = links.filter(({ from }) => overlap(from, bodyAt(body, this.#body)));
    if (!touched.length) return;
    this.#lastLink = touched[(touched.indexOf(this.#lastLink) + 1) % touched.length];
    this.#restAt(this.#lastLink.to);
  }

  #restAt(place) {
    [this.#contacts, this.#standsAt, this.time] = [this.#collisions.contactsAtRest(place), place.y, 0];
    const grounded = Boolean(this.#contacts.floor);
    this.#body = new Jumper(this.#profile, { ...place, grounded, approximate: true });
    if (!grounded) this.#body.vy = -this.#earlyFall;
    this.#lookRound();
  }

  #lookRound() {
    const body = this.#body;
    const { below, ...touching } = this.#surroundings.ladder(body);
    const wall = this.#surroundings.wallSide(body, this.#contacts.wall, body.profile.wall_reach, this.time);
    Object.assign(body, touching, { wall });
    this.#ladderBelow = below;
  }

  /** Explicit Euler stands for Godot's stock script by adding a tick's gravity early. So must whatever sets vy. */
  get #earlyFall() {
    const { gravity_up, loop } = this.#body.profile;
    const isEarly = this.#collisions instanceof Slide && loop.integrator === "explicit_euler" && loop.tick_rate;
    return isEarly ? gravity_up / loop.tick_rate : 0;
  }

  frame(dt, { direction, ...input }) {
    const [body, from] = [this.#body, this.bodies[0]];
    const stood = body.grounded;
    let died = false;
    const jumped = body.update(dt, { ...input, move: direction }, (_, before, taken) => {
      const passesOneWays = body.climbing && taken.dy < 0 && -taken.dy < this.#ladderBelow - SKIN;
      const [step, was] = [{ ...taken, passesOneWays, time: (this.time += taken.seconds) }, this.#contacts];
      const { contacts, isHurt, goals } = this.#collisions.move(body, before, step, was);
      if (!died) this.#touch(goals);
      died ||= isHurt || body.y < this.#lowest;
      const { floor, ceiling, spring } = (this.#contacts = contacts);
      this.#lookRound();
      if (spring && spring !== was.spring) body.bounce(spring.vy - (floor ? 0 : this.#earlyFall), spring.vx);
      return new Contacts(floor, ceiling);
    });
    if (stood && (jumped || !body.grounded)) this.trail = [from];
    if (!(stood && body.grounded) && this.trail.length < LONGEST_TRAIL) this.trail.push(this.bodies[0]);
    if (body.grounded || body.climbing) this.#standsAt = body.y;
    if (!died) return;
    this.onOutcome({ died });
    this.goTo();
  }

  #touch(goals) {
    for (const { name } of goals) {
      if (!this.touched.has(name)) this.onOutcome({ goal: name });
      this.touched.add(name);
    }
  }
}
