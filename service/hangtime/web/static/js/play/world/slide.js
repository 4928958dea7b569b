// Collisions by sliding, with the results of `move_and_slide` on a grounded CharacterBody2D in Godot 4.

import { SKIN } from "../../levels/shapes.js";
import { convexShapes, gather, pixelOf, separation } from "./convex.js";
import { TINY, cast, velocityOf } from "./motion.js";
import { ZERO, dot, length, minus, normalized, plus, scaled, slid } from "./vectors.js";

const UP = { x: 0, y: 1 };
const UPRIGHT = 0.01; // a direction this near to straight down is straight down
const PRECISION = 0.001; // px
const FLOOR_ANGLE_TOLERANCE = 0.01; // rad

const isSolid = ({ kind }) => kind === "solid" || kind === "one_way";

const isDownward = (direction) => length(plus(direction, UP)) < UPRIGHT;

const isZero = ({ pixel }, { x, y }) => Math.max(Math.abs(x), Math.abs(y)) < TINY * pixel;

export function rulesOf(given, pixel) {
  const rules = {
    floor_max_angle_deg: 45,
    floor_snap_length: pixel,
    safe_margin: 0.08 * pixel,
    floor_stop_on_slope: true,
    floor_constant_speed: false,
    floor_block_on_wall: true,
    slide_on_ceiling: true,
    platform_on_leave: "add_velocity",
    max_slides: 4,
    ...given,
  };
  return { ...rules, floorNormalY: Math.cos((rules.floor_max_angle_deg * Math.PI) / 180 + FLOOR_ANGLE_TOLERANCE) };
}

/** It has the methods of Axes. A contact is a `shape` and its `normal`. */
export class Slide {
  #body;
  #shapes;
  #pixel;
  #rules;

  constructor(level) {
    [this.#body, this.#shapes, this.#pixel] = [level.body, convexShapes(level), pixelOf(level.body)];
    this.#rules = rulesOf(level.slide, this.#pixel);
  }

  contactsAtRest(place) {
    const { safe_margin, floorNormalY } = this.#rules;
    const solids = gather(this.#shapes, this.#body, place, safe_margin, 0).filter(isSolid);
    const contacts = solids.map((shape) => ({ shape, ...separation(shape, place) }));
    return { floor: contacts.find(({ gap, normal }) => normal.y >= floorNormalY && Math.abs(gap) <= safe_margin) };
  }

  move(body, from, { time, seconds, dx, dy, passesOneWays }, was) {
    const [rules, { w, h }] = [this.#rules, this.#body];
    const asked = { x: dx / seconds, y: dy / seconds };
    const carried = velocityOf(was.carrier, { time, seconds });
    const carriedBy = (Math.abs(carried.x) + Math.abs(carried.y)) * seconds;
    const reach = Math.abs(dx) + Math.abs(dy) + carriedBy + rules.floor_snap_length + 2 * rules.safe_margin;
    const around = gather(this.#shapes, this.#body, from, reach + Math.min(w, h) / 4, time);
    const near = around.filter(({ kind }) => !(passesOneWays && kind === "one_way"));
    const isClear = !carriedBy && !gather(near, this.#body, from, reach, time).length;
    if (isClear) return { contacts: {}, isHurt: false, goals: [] };
    const step = { time, seconds, solids: near.filter(isSolid), rules, pixel: this.#pixel };

    const first = { at: from, contacts: {} };
    if (!isZero(step, carried)) {
      const hit = cast(step, from, scaled(carried, seconds), was.carrier);
      first.at = plus(from, hit.travel);
      first.contacts = { ...withContact(step, {}, hit.contact), carrier: null };
    }
    const { at, velocity, contacts } = slide(step, first, asked, was.floor);

    let [vx, vy] = [velocity.x + (body.vx - asked.x), velocity.y]; // an integrator may change them after the move too
    if (!contacts.floor) {
      [vy, contacts.carrier] = [vy + (body.vy - asked.y), null];
      if (!contacts.wall && rules.platform_on_leave !== "do_nothing") {
        vx += carried.x;
        vy += rules.platform_on_leave === "add_velocity" ? carried.y : Math.max(0, carried.y);
      }
    }
    Object.assign(body, at, { vx, vy });
    const overlapped = (kind, place) => {
      return near.filter((each) => each.kind === kind && separation(each, place).gap < -SKIN).map(({ part }) => part);
    };
    const [[spring], isHurt] = [overlapped("spring", from), overlapped("hazard", at).length > 0]; // a step late
    return { contacts: { ...contacts, spring }, isHurt, goals: isHurt ? [] : overlapped("goal", at) };
  }
}

/** Moves, and goes on along whatever it hits. */
function slide(step, { at, contacts }, velocity, lastFloor) {
  const { rules } = step;
  let motion = scaled(velocity, step.seconds);
  const [across, isRising] = [motion.x, velocity.y > 0];
  const maySnap = lastFloor && !isRising;
  const firstSlide = rules.floor_stop_on_slope ? 1 : 0; // a first move that slid would creep down a slope
  let [keepsSpeed, cameAcross, isPushedDown] = [rules.floor_constant_speed && lastFloor, 0, false];

  for (let attempt = 0; attempt < rules.max_slides; attempt++) {
    let hit = cast(step, at, motion);
    if (attempt < firstSlide) hit = straightened(step, hit, motion);
    const before = at;
    at = plus(at, hit.travel);
    if (!hit.contact) {
      const goesDownhill = keepsSpeed && maySnap && attempt === 0 && !contacts.floor;
      if (!(goesDownhill && snapped(step, at, contacts).contacts.floor)) break;
      [at, motion, keepsSpeed] = [before, scaled(normalized(slid(motion, lastFloor.normal)), Math.abs(across)), false];
      continue;
    }

    const { normal, shape } = hit.contact;
    const { floor, wall, ceiling } = (contacts = withContact(step, contacts, hit.contact));
    const goesUphill = floor && !(wall || ceiling) && dot(motion, normal) < 0;
    if (ceiling && (!rules.slide_on_ceiling || motion.y < 0 || isDownward(normal))) {
      const { y } = velocityOf(shape.mover, step);
      if (y < 0) [velocity, isPushedDown] = [{ x: velocity.x, y: Math.min(velocity.y, y) }, true];
    }

    const settled = length(hit.travel) <= rules.safe_margin + TINY * step.pixel ? before : at;
    if (floor && rules.floor_stop_on_slope && isDownward(normalized(velocity))) {
      [at, velocity] = [settled, ZERO];
      break;
    }
    if (isZero(step, hit.remainder)) break;
    if (rules.floor_block_on_wall && wall && across * normal.x <= 0) {
      if (maySnap && !floor) {
        ({ at, contacts } = snapped(step, settled, contacts, { wallsAreFloors: true }));
        velocity = ZERO;
        break;
      }
      motion = floor ? hit.remainder : slid({ x: 0, y: hit.remainder.y }, normal);
    } else if (keepsSpeed && attempt === firstSlide && goesUphill) {
      motion = scaled(normalized(slid(hit.remainder, normal)), Math.abs(across) - Math.abs(hit.travel.x) - cameAcross);
    } else if (ceiling && isRising && !rules.slide_on_ceiling) {
      [motion, velocity] = [{ x: hit.remainder.x, y: 0 }, { x: velocity.x, y: 0 }];
    } else if (isPushedDown || (floor && attempt < firstSlide)) {
      motion = hit.remainder;
    } else {
      motion = slid(hit.remainder, normal);
      if (dot(motion, velocity) <= 0) motion = ZERO;
      if (ceiling && rules.slide_on_ceiling) velocity = isRising ? slid(velocity, normal) : { x: 0, y: velocity.y };
    }
    cameAcross = Math.abs(hit.travel.x);
    if (isZero(step, motion)) break;
  }

  if (maySnap && !contacts.floor) ({ at, contacts } = snapped(step, at, contacts));
  return { at, velocity: stopped(velocity, across, isRising, contacts), contacts };
}

/** A floor takes a fall's speed. In the air, a wall takes the speed along x that would go into it. */
function stopped(velocity, across, isRising, { floor, wall, ceiling }) {
  if (floor) return isRising ? velocity : { x: velocity.x, y: 0 };
  if (ceiling || !wall || across * wall.normal.x >= 0) return velocity;
  const { x } = slid(velocity, wall.normal);
  return { x: across * x < 0 ? 0 : x, y: velocity.y };
}

/** Without the sideways part of a shallow push out of an overlap. */
function straightened({ rules, pixel }, hit, motion) {
  const shallow = rules.safe_margin + PRECISION * pixel + hit.precision;
  const way = length(motion) > TINY * pixel ? normalized(motion) : ZERO;
  const travel = scaled(way, dot(hit.travel, way));
  if (hit.depth > shallow || length(minus(hit.travel, travel)) >= shallow) return hit;
  return { ...hit, travel, remainder: minus(motion, travel) };
}

/** Down onto a floor that is within the snap length. */
function snapped(step, at, contacts, { wallsAreFloors = false } = {}) {
  const { floor_snap_length, safe_margin, floorNormalY } = step.rules;
  const { contact, travel } = cast(step, at, { x: 0, y: -Math.max(floor_snap_length, safe_margin) });
  if (!contact || contact.normal.y < (wallsAreFloors ? -floorNormalY : floorNormalY)) return { at, contacts };
  const y = length(travel) > safe_margin ? at.y + travel.y : at.y;
  return { at: { x: at.x, y }, contacts: { ...contacts, floor: contact, carrier: contact.shape.mover } };
}

/** It keeps the last floor and the first wall. The carrier is the last of either. */
function withContact({ rules }, contacts, contact) {
  if (!contact) return contacts;
  if (contact.normal.y <= -rules.floorNormalY) return { ...contacts, ceiling: true };
  const met = contact.normal.y >= rules.floorNormalY ? { floor: contact } : { wall: contacts.wall ?? contact };
  return { ...contacts, ...met, carrier: contact.shape.mover };
}
