// Times are in seconds, and lengths in the profile's own unit.

/** The game loop that a profile was checked under. */
export interface Loop {
  engine: string;
  integrator: string;
  tick_rate: number;
  logic: string;
  max_dt: number;
  max_step: number;
  substeps: number;
  drag_form: string;
  drag_order: string;
  max_speed: number;
  max_travel: number;
  units_per_meter: number;
  whole_ms: boolean;
  round_velocity: boolean;
  apex_tie: string;
  interpolate: boolean;
}

/** Speeds and gravities are positive magnitudes, whichever way the game's y axis points. */
export interface JumpProfile {
  v0: number;
  gravity_up: number;
  gravity_down: number;
  hold_penalty: number;
  release_speed_scale: number;
  release_speed_cap: number;
  sustain_time: number;
  apex_threshold: number;
  apex_gravity_scale: number;
  max_fall_speed: number;
  run_speed: number;
  drag: number;
  coyote_time: number;
  jump_buffer: number;
  air_jumps: number;
  air_jump_v0: number;
  loop: Loop;
}

/** Angles turn anticlockwise from +x as seen on screen, whichever way the game's y axis points. */
export interface ProjectileProfile {
  v0: number;
  angle_deg: number;
  gravity: number;
  launch_height: number;
  drag: number;
  quadratic_drag: number;
  lifetime: number;
  speed_sd: number;
  angle_sd_deg: number;
  wave_amplitude: number;
  wave_hz: number;
  wave_phase_deg: number;
  orbit_radius: number;
  orbit_hz: number;
  orbit_phase_deg: number;
  orbit_growth: number;
  loop: Loop;
}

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
  /** The longest that `load` takes, all told; 2 by default. */
  timeout?: number;
  /** Where the last good copy is kept: `localStorage` by default, or null for nowhere. */
  storage?: { getItem(key: string): string | null; setItem(key: string, value: string): void } | null;
}

export class Client {
  constructor(options: ClientOptions);
  /** Why the last request gave nothing usable; empty when it worked. */
  readonly problem: string;
  /** Asks the server once. Resolves by the deadline, and never rejects. */
  load(): Promise<this>;
  /** Asks twice a second, and calls back when the bundle changes. Returns a function that stops it. */
  poll(onChange: (client: this) => void): () => void;
  /** Throws if no source has the name. */
  jump(name: string): JumpProfile & Entry;
  /** Throws if no source has the name. */
  projectile(name: string): ProjectileProfile & Entry;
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

/** A character that the client moves, step for step as the server simulates it. */
export class Jumper {
  /** `grounded` is true by default. */
  constructor(profile: JumpProfile, options?: BodyOptions & { grounded?: boolean });
  /** May be replaced at any time, in mid-air too. */
  profile: JumpProfile;
  x: number;
  y: number;
  /** The game sets this: `direction * profile.run_speed`. */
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
   * whatever it hit, sets vy to 0 at a ceiling, and returns whether the body stands on ground. A body at rest may not
   * move at all in a step, so touching must count as standing.
   */
  update(dt: number, button?: Button, collide?: (body: this, from: Point) => boolean): boolean;
}

/** The same rules for a body that a physics engine moves. It works under any loop. */
export class EngineJumper {
  constructor(profile: JumpProfile, options?: { yDown?: boolean });
  profile: JumpProfile;
  /** Call before the engine steps, then give the body this `vy` and this `gravity`, both signed along the y axis. */
  step(dt: number, state: Button & { vy: number; grounded: boolean }): { gravity: number; vy: number; jumped: boolean };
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
