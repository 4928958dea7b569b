// Times are in seconds, and lengths in the profile's own unit.

import type { JumpFields, LoopFields, ProjectileFields } from "./fields.js";

/** The game loop that a profile was checked under. */
export interface Loop extends LoopFields {}

/** Speeds and gravities are positive magnitudes, whichever way the game's y axis points. */
export interface JumpProfile extends JumpFields {
  loop: Loop;
}

/** Angles turn anticlockwise from +x as seen on screen, whichever way the game's y axis points. */
export interface ProjectileProfile extends ProjectileFields {
  loop: Loop;
}

/** A profile that a game writes itself may leave out the later fields. The client gives them their defaults. */
type Complete<Profile> = Required<Profile> & { loop: Required<Loop> };

/** Which profile this is, and where the client got it. */
export interface Entry {
  name: string;
  revision: number;
  unit: string;
  tags: string[];
  source: "server" | "saved" | "baked";
  /** 0 for the draft channel. */
  release: number;
}

/** The game's own numbers. */
export interface Values {
  values: { name: string; value: number }[];
  /** Throws if there is no such number and no `fallback`. A copy made with `...` has `values`, but not this. */
  value(name: string, fallback?: number): number;
}

export type Kind = "jump" | "projectile" | "values";

export interface ClientOptions {
  /** The server, such as "https://tuning.example.com". */
  url: string;
  /** A token with the `game` role. */
  token: string;
  project: string;
  /** "live" by default. */
  channel?: string;
  /** Fetch this release and ignore the channel. */
  release?: number;
  /** What `hangtime pull` wrote, as text or parsed. The constructor throws if it is unusable. */
  baked?: string | object;
  /** The game's version. A copy saved under another version, or beside another baked bundle, ranks below `baked`. */
  build?: string;
  /** How long `load` waits for the server; 2 by default. A long frame counts as 0.1 s. */
  timeout?: number;
  /** For QA: a place in staged rollouts, from 0 to 99, to use instead of the device's own. */
  bucket?: number;
  /** Where the last good copy is kept: `localStorage` by default, or null for nowhere. */
  storage?: { getItem(key: string): string | null; setItem(key: string, value: string): void } | null;
}

export class Client {
  constructor(options: ClientOptions);
  /** Why the last request failed, and which profiles this client is too old for. Empty when all is well. */
  readonly problem: string;
  /** The place in staged rollouts that requests for a channel carry, from 0 to 99. */
  readonly bucket: number;
  /** Asks the server once. Resolves by the deadline, and never rejects. */
  load(): Promise<this>;
  /** Asks twice a second, and calls back when the bundle changes. Returns a function that stops it. */
  poll(onChange: (client: this) => void): () => void;
  /** Throws if no source has the name. */
  jump(name: string): Complete<JumpProfile> & Entry & Values;
  /** Throws if no source has the name. */
  projectile(name: string): Complete<ProjectileProfile> & Entry & Values;
  /** A profile of the kind `values`, which does not fly. Throws if no source has the name. */
  valueSet(name: string): Entry & Values;
  /** Whether some source has the name, so that looking it up will not throw. */
  has(name: string, kind?: Kind): boolean;
  /** The profiles of the release in use, sorted. Those that it dropped, and old names, are left out. */
  names(filter?: { kind?: Kind; tag?: string }): string[];
}

/** A phrase for each part of `loop` that Jumper and Projectile cannot follow. Empty when they follow all of it. */
export function unsupported(loop: Loop): string[];

export interface Point {
  x: number;
  y: number;
}

export interface BodyOptions extends Partial<Point> {
  /** y grows downward, as on a canvas. Positions and velocities are then given and taken that way. */
  yDown?: boolean;
  /** Run the nearest loop, instead of throwing, when `unsupported` lists anything. */
  approximate?: boolean;
}

export interface Button {
  /** Whether the jump button is down. */
  held?: boolean;
  /** Whether it went down since the last frame. Only a tap between frames needs it. */
  pressed?: boolean;
}

export interface Input extends Button {
  /** The direction held, from -1 to 1. With it the profile steers vx. Without it the game sets vx. */
  move?: number;
  /** Whether the dash button is down. Dashes, walls and ladders need `move` too. */
  dash?: boolean;
  /** The direction held, from -1 (down) to 1 (up), whichever way the game's y axis points. */
  climb?: number;
}

/** What the body touches at the end of a step. A game with no wall moves or ladders leaves these alone. */
export interface Touching {
  /** -1 for a wall to the left, 1 for one to the right, or 0. One within the profile's `wall_reach` counts. */
  wall: number;
  /** The body overlaps a ladder. */
  atLadder: boolean;
  /** Its feet are on a ladder's top, from where it can climb down. */
  overLadder: boolean;
}

/** What both jumpers have. */
export interface BaseJumper {
  /** -1 or 1: the way that a dash would go. */
  readonly facing: number;
  readonly dashing: boolean;
  /** It holds a ladder. On its way down one, let it through one-way platforms. */
  readonly climbing: boolean;
  /**
   * Throws the body as a level's spring does, before it next moves. That ends a jump or a dash, and lets go of a
   * ladder. The jump button does not cut the rise short. Without `vx`, the horizontal speed stays.
   */
  bounce(vy: number, vx?: number): void;
}

export interface Jumper extends BaseJumper, Touching {}
export interface EngineJumper extends BaseJumper {}

/** What to give the engine's body for one step. `gravity` and `vy` are signed along the y axis. */
export interface JumpStep {
  gravity: number;
  vy: number;
  jumped: boolean;
}

/** A character that the client moves, step for step as the server simulates it. */
export class Jumper {
  /** `grounded` is true by default. */
  constructor(profile: JumpProfile, options?: BodyOptions & { grounded?: boolean });
  /** May be replaced at any time, in mid-air too. */
  profile: JumpProfile;
  x: number;
  y: number;
  /** Steered by `move`. The game may set it too. */
  vx: number;
  vy: number;
  readonly grounded: boolean;
  /** Where to draw: x and y, or a blend of the last two ticks if the loop interpolates. */
  readonly drawX: number;
  readonly drawY: number;
  /**
   * Runs one frame, and returns whether a jump began.
   *
   * `collide` runs after every physics step, which went from `from` to the body's x and y. It moves the body out of
   * whatever it hit, stops vx at a wall and a rising vy at a ceiling, and returns whether the body stands on ground. A
   * body at rest may not move at all in a step, so touching must count as standing. It also keeps the body's `wall`,
   * `atLadder` and `overLadder` up to date.
   */
  update(dt: number, input?: Input, collide?: (body: this, from: Point) => boolean): boolean;
}

/** The same rules for a body that a physics engine moves. It works under any loop. */
export class EngineJumper {
  constructor(profile: JumpProfile, options?: { yDown?: boolean });
  profile: JumpProfile;
  /**
   * Call before the engine steps, then give the body this `vx`, `vy` and `gravity`. They do not include the profile's
   * `drag`: set that as the body's damping.
   */
  step(dt: number, state: Input & Partial<Touching> & { vx: number; vy: number; grounded: boolean }): JumpStep & { vx: number };
  /** For a game that sets vx itself. `run_jump_bonus` then counts in full, as at `run_speed`. */
  step(dt: number, state: Button & { vy: number; grounded: boolean }): JumpStep;
}

export class Projectile {
  /** Starts `launch_height` above x and y. To aim it, pass `{ ...profile, angle_deg }`. */
  constructor(profile: ProjectileProfile, options?: BodyOptions);
  readonly profile: ProjectileProfile;
  /** With the wave and orbit offsets. */
  readonly x: number;
  readonly y: number;
  /** Of the centre line. */
  readonly vx: number;
  readonly vy: number;
  /** Where to draw: x and y, or a blend of the last two ticks if the loop interpolates. */
  readonly drawX: number;
  readonly drawY: number;
  /** Game time since launch. */
  readonly time: number;
  /** It has hit something, or reached its lifetime. */
  readonly done: boolean;
  /** Runs one frame. `collide` runs after every physics step, and returns true to end the flight. */
  update(dt: number, collide?: (shot: this, from: Point) => boolean): void;
}

/** Records what any controller does, as a trace for `hangtime fit` and `hangtime verify`. */
export class Recorder {
  /** It keeps the latest `maxFrames`, which is 20,000 by default. */
  constructor(options?: { maxFrames?: number });
  /** How many frames it holds. */
  readonly frames: number;
  /** Call once a frame, after the body has moved, with the input read during that frame. A `dt` of 0 is skipped. */
  record(dt: number, x: number, y: number, input?: { jump?: boolean } & Pick<Input, "move" | "dash" | "climb">): void;
  /** The columns are `dt,x,y`, then each of `jump`, `move`, `dash` and `climb` that every frame gave. */
  csv(): string;
  clear(): void;
}
