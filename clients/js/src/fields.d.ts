// Generated from the server's descriptions by `python -m tests.clients.generate`. Do not edit.

export interface JumpFields {
  /** Upward speed at take-off. In unit/s. */
  v0: number;
  /** Gravity while rising. In unit/s². */
  gravity_up: number;
  /** Gravity while falling. In unit/s². */
  gravity_down: number;
  /** Multiplies gravity_up while still rising with the button released. */
  hold_penalty: number;
  /** Multiplies upward speed once, at release. */
  release_speed_scale: number;
  /** Most upward speed once released; 0 for none. In unit/s. */
  release_speed_cap: number;
  /** No gravity for this long after take-off, while held. In s. */
  sustain_time: number;
  /** While held and slower than this vertically, gravity is scaled. In unit/s. */
  apex_threshold: number;
  /** Multiplies gravity under apex_threshold. */
  apex_gravity_scale: number;
  /** Terminal speed; 0 for none. In unit/s. */
  max_fall_speed: number;
  /** Horizontal speed with a direction held; gives the range. In unit/s. */
  run_speed: number;
  /** Vertical drag: dv/dt = -drag * v. In 1/s. */
  drag: number;
  /** How late after leaving a ledge a press still counts. In s. */
  coyote_time: number;
  /** How early before landing a press still counts. In s. */
  jump_buffer: number;
  /** Further jumps in the air. */
  air_jumps: number;
  /** Upward speed that an air jump sets. In unit/s. */
  air_jump_v0: number;
  /** Added to v0 at full run_speed, and in proportion below it. In unit/s. */
  run_jump_bonus?: number;
  /** Multiplies gravity_down after a release while rising. */
  released_fall_scale?: number;
  /** Takes the place of apex_gravity_scale while falling. */
  apex_fall_scale?: number;
  /** Multiplies gravity near the apex once released. */
  apex_released_scale?: number;
  /** Acceleration toward run_speed on the ground; 0 is at once. In unit/s². */
  ground_accel?: number;
  /** Acceleration toward run_speed in the air; 0 is at once. In unit/s². */
  air_accel?: number;
  /** Braking on the ground, with no direction held; 0 is at once. In unit/s². */
  ground_decel?: number;
  /** Braking in the air, with no direction held; 0 is at once. In unit/s². */
  air_decel?: number;
  /** Whether speed changes at a steady rate, or by a share of what is missing, as with a lerp. */
  steering?: string;
  /** Multiplies acceleration while moving against the held direction. */
  turn_scale?: number;
  /** Multiplies acceleration while too fast; 0 keeps momentum. */
  overspeed_scale?: number;
  /** Added to horizontal speed at take-off, in the held direction. In unit/s. */
  takeoff_boost?: number;
  /** An air jump multiplies horizontal speed by this. */
  air_jump_vx_scale?: number;
  /** Multiplies run_speed near the apex. */
  apex_speed_scale?: number;
  /** Multiplies acceleration and braking near the apex. */
  apex_accel_scale?: number;
  /** Multiplies gravity_down in any fall but that of a jump which is still held. */
  unheld_fall_scale?: number;
  /** Takes the place of apex_released_scale while falling. */
  apex_released_fall_scale?: number;
  /** Added to horizontal speed at a jump's top, the way it goes. In unit/s. */
  apex_boost?: number;
  /** False keeps the horizontal speed in the air, whatever is held. */
  air_control?: boolean;
  /** Speed away from a wall that a press against it sets, in the air. In unit/s. */
  wall_jump_vx?: number;
  /** Upward speed that it sets. With both at 0 there is no wall jump. In unit/s. */
  wall_jump_vy?: number;
  /** No steering for this long after a wall jump. In s. */
  wall_jump_lock?: number;
  /** How late after leaving a wall a press still counts. In s. */
  wall_coyote_time?: number;
  /** The fastest fall while pushing into a wall; 0 for no slide. In unit/s. */
  wall_slide_speed?: number;
  /** A slide nears its speed at this rate, in place of gravity; 0 makes that speed a plain limit. In unit/s². */
  wall_slide_accel?: number;
  /** How near a wall counts as against it. In unit. */
  wall_reach?: number;
  /** Speed of a dash, which has no gravity or steering; 0 for no dash. In unit/s. */
  dash_speed?: number;
  /** How long a dash lasts. In s. */
  dash_time?: number;
  /** Dashes allowed before the next landing; 0 allows them only on the ground. */
  air_dashes?: number;
  /** From the end of one dash until the next may be pressed. In s. */
  dash_cooldown?: number;
  /** Speed that a dash leaves. In unit/s. */
  dash_end_speed?: number;
  /** From the press until the dash starts. In s. */
  dash_delay?: number;
  /** No gravity for this long after a dash, while steering works. In s. */
  dash_hang_time?: number;
  /** Whether a dash goes the way the body faces, or also up and down by `climb`. */
  dash_aim?: string;
  /** A dash that meets a wall ends at once. */
  dash_ends_at_wall?: boolean;
  /** A wall jump, or pushing into a wall in a fall, counts as a landing for air_dashes. */
  wall_refills_dash?: boolean;
  /** Speed up and down a ladder. In unit/s. */
  climb_speed?: number;
}

export interface ProjectileFields {
  /** Launch speed. In unit/s. */
  v0: number;
  /** Launch angle, anticlockwise from +x. In °. */
  angle_deg: number;
  /** Gravity; may be 0 when there is a lifetime. In unit/s². */
  gravity: number;
  /** Height of the muzzle above the ground. In unit. */
  launch_height: number;
  /** Linear drag: dv/dt = -drag * v. In 1/s. */
  drag: number;
  /** Air resistance: dv/dt = -quadratic_drag * |v| * v. In 1/unit. */
  quadratic_drag: number;
  /** The flight ends here if it has not landed; 0 for none. In s. */
  lifetime: number;
  /** Standard deviation of the launch speed. In unit/s. */
  speed_sd: number;
  /** Standard deviation of the launch angle. In °. */
  angle_sd_deg: number;
  /** Zigzag's reach, to the left of the heading. In unit. */
  wave_amplitude: number;
  /** Zigzags a second. In Hz. */
  wave_hz: number;
  /** Where in its cycle the zigzag starts. In °. */
  wave_phase_deg: number;
  /** Radius of a circle round the centre line. In unit. */
  orbit_radius: number;
  /** Turns a second; negative is clockwise. In Hz. */
  orbit_hz: number;
  /** Where on its circle the orbit starts. In °. */
  orbit_phase_deg: number;
  /** How fast the radius grows, which makes a spiral. In unit/s. */
  orbit_growth: number;
}

export interface LoopFields {
  /** The engine to start from; any other field given overrides it. */
  engine: string;
  /** How a step moves the body. */
  integrator: string;
  /** Fixed timestep, fed by an accumulator; 0 steps once a frame. In Hz. */
  tick_rate: number;
  /** Whether game code picks gravity before every step, or once a frame. */
  logic: string;
  /** Clamps a long frame, and the rest is lost; 0 for none. In s. */
  max_dt: number;
  /** Without a tick_rate, splits a long frame into steps of this length and a remainder; 0 for none. In s. */
  max_step: number;
  /** The solver's own equal substeps within one step. */
  substeps: number;
  /** Share of speed kept over h: exp(-c h), max(0, 1 - c h) or 1 / (1 + c h). */
  drag_form: string;
  /** When drag is applied. */
  drag_order: string;
  /** The engine's cap on speed; 0 for none. In m/s. */
  max_speed: number;
  /** The engine's cap on distance in one substep; 0 for none. In m. */
  max_travel: number;
  /** Scales the two caps to the profile's unit. In unit/m. */
  units_per_meter: number;
  /** Cut each frame's time down to whole milliseconds. */
  whole_ms: boolean;
  /** Round velocity, half to even, after each step. */
  round_velocity: boolean;
  /** Which gravity applies when vy is exactly 0. */
  apex_tie: string;
  /** With a tick_rate, report the drawn position, blended between the last two ticks. */
  interpolate: boolean;
  /** Whether the game sets the jump before its gravity and steering, or after them. */
  jump_order?: string;
  /** Whether max_fall_speed caps the speed after a step's gravity, or before it. */
  fall_cap_order?: string;
  /** A step uses the gravity picked for the step before. */
  gravity_lag?: boolean;
  /** Without a tick_rate, gathers frames until they reach this, then runs them as one step; 0 for none. In s. */
  min_step?: number;
  /** Round each step's move to whole units, halves away from 0. The remainder is lost. */
  round_move?: boolean;
}
