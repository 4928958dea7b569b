// Generated from the server's descriptions by `python -m tests.clients.generate`. Do not edit.
// A field that is read with a default is a later one: an older release lacks it.

using System.Collections.Generic;

namespace Hangtime
{
    public sealed class JumpProfile : Profile
    {
        /// <summary>Gravity while rising. In unit/s².</summary>
        public double GravityUp;
        /// <summary>Gravity while falling. In unit/s².</summary>
        public double GravityDown;
        /// <summary>Multiplies gravity_up while still rising with the button released.</summary>
        public double HoldPenalty;
        /// <summary>Multiplies upward speed once, at release.</summary>
        public double ReleaseSpeedScale;
        /// <summary>Most upward speed once released; 0 for none. In unit/s.</summary>
        public double ReleaseSpeedCap;
        /// <summary>No gravity for this long after take-off, while held. In s.</summary>
        public double SustainTime;
        /// <summary>While held and slower than this vertically, gravity is scaled. In unit/s.</summary>
        public double ApexThreshold;
        /// <summary>Multiplies gravity under apex_threshold.</summary>
        public double ApexGravityScale;
        /// <summary>Terminal speed; 0 for none. In unit/s.</summary>
        public double MaxFallSpeed;
        /// <summary>Horizontal speed with a direction held; gives the range. In unit/s.</summary>
        public double RunSpeed;
        /// <summary>How late after leaving a ledge a press still counts. In s.</summary>
        public double CoyoteTime;
        /// <summary>How early before landing a press still counts. In s.</summary>
        public double JumpBuffer;
        /// <summary>Further jumps in the air.</summary>
        public int AirJumps;
        /// <summary>Upward speed that an air jump sets. In unit/s.</summary>
        public double AirJumpV0;
        /// <summary>Added to v0 at full run_speed, and in proportion below it. In unit/s.</summary>
        public double RunJumpBonus;
        /// <summary>Multiplies gravity_down after a release while rising.</summary>
        public double ReleasedFallScale;
        /// <summary>Takes the place of apex_gravity_scale while falling.</summary>
        public double ApexFallScale;
        /// <summary>Multiplies gravity near the apex once released.</summary>
        public double ApexReleasedScale;
        /// <summary>Acceleration toward run_speed on the ground; 0 is at once. In unit/s².</summary>
        public double GroundAccel;
        /// <summary>Acceleration toward run_speed in the air; 0 is at once. In unit/s².</summary>
        public double AirAccel;
        /// <summary>Braking on the ground, with no direction held; 0 is at once. In unit/s².</summary>
        public double GroundDecel;
        /// <summary>Braking in the air, with no direction held; 0 is at once. In unit/s².</summary>
        public double AirDecel;
        /// <summary>Whether speed changes at a steady rate, or by a share of what is missing, as with a lerp.</summary>
        public string Steering;
        /// <summary>Multiplies acceleration while moving against the held direction.</summary>
        public double TurnScale;
        /// <summary>Multiplies acceleration while too fast; 0 keeps momentum.</summary>
        public double OverspeedScale;
        /// <summary>Added to horizontal speed at take-off, in the held direction. In unit/s.</summary>
        public double TakeoffBoost;
        /// <summary>An air jump multiplies horizontal speed by this.</summary>
        public double AirJumpVxScale;
        /// <summary>Multiplies run_speed near the apex.</summary>
        public double ApexSpeedScale;
        /// <summary>Multiplies acceleration and braking near the apex.</summary>
        public double ApexAccelScale;
        /// <summary>Multiplies gravity_down in any fall but that of a jump which is still held.</summary>
        public double UnheldFallScale;
        /// <summary>Takes the place of apex_released_scale while falling.</summary>
        public double ApexReleasedFallScale;
        /// <summary>Added to horizontal speed at a jump's top, the way it goes. In unit/s.</summary>
        public double ApexBoost;
        /// <summary>False keeps the horizontal speed in the air, whatever is held.</summary>
        public bool AirControl;
        /// <summary>Speed away from a wall that a press against it sets, in the air. In unit/s.</summary>
        public double WallJumpVx;
        /// <summary>Upward speed that it sets. With both at 0 there is no wall jump. In unit/s.</summary>
        public double WallJumpVy;
        /// <summary>No steering for this long after a wall jump. In s.</summary>
        public double WallJumpLock;
        /// <summary>How late after leaving a wall a press still counts. In s.</summary>
        public double WallCoyoteTime;
        /// <summary>The fastest fall while pushing into a wall; 0 for no slide. In unit/s.</summary>
        public double WallSlideSpeed;
        /// <summary>A slide nears its speed at this rate, in place of gravity; 0 makes that speed a plain limit. In unit/s².</summary>
        public double WallSlideAccel;
        /// <summary>How near a wall counts as against it. In unit.</summary>
        public double WallReach;
        /// <summary>Speed of a dash, which has no gravity or steering; 0 for no dash. In unit/s.</summary>
        public double DashSpeed;
        /// <summary>How long a dash lasts. In s.</summary>
        public double DashTime;
        /// <summary>Dashes allowed before the next landing; 0 allows them only on the ground.</summary>
        public int AirDashes;
        /// <summary>From the end of one dash until the next may be pressed. In s.</summary>
        public double DashCooldown;
        /// <summary>Speed that a dash leaves. In unit/s.</summary>
        public double DashEndSpeed;
        /// <summary>From the press until the dash starts. In s.</summary>
        public double DashDelay;
        /// <summary>No gravity for this long after a dash, while steering works. In s.</summary>
        public double DashHangTime;
        /// <summary>Whether a dash goes the way the body faces, or also up and down by `climb`.</summary>
        public string DashAim;
        /// <summary>A dash that meets a wall ends at once.</summary>
        public bool DashEndsAtWall;
        /// <summary>A wall jump, or pushing into a wall in a fall, counts as a landing for air_dashes.</summary>
        public bool WallRefillsDash;
        /// <summary>Speed up and down a ladder. In unit/s.</summary>
        public double ClimbSpeed;

        internal JumpProfile(Fields entry) : base(entry)
        {
            GravityUp = entry.Number("gravity_up");
            GravityDown = entry.Number("gravity_down");
            HoldPenalty = entry.Number("hold_penalty");
            ReleaseSpeedScale = entry.Number("release_speed_scale");
            ReleaseSpeedCap = entry.Number("release_speed_cap");
            SustainTime = entry.Number("sustain_time");
            ApexThreshold = entry.Number("apex_threshold");
            ApexGravityScale = entry.Number("apex_gravity_scale");
            MaxFallSpeed = entry.Number("max_fall_speed");
            RunSpeed = entry.Number("run_speed");
            CoyoteTime = entry.Number("coyote_time");
            JumpBuffer = entry.Number("jump_buffer");
            AirJumps = entry.Whole("air_jumps");
            AirJumpV0 = entry.Number("air_jump_v0");
            RunJumpBonus = entry.Number("run_jump_bonus", 0.0);
            ReleasedFallScale = entry.Number("released_fall_scale", 1.0);
            ApexFallScale = entry.Number("apex_fall_scale", ApexGravityScale);
            ApexReleasedScale = entry.Number("apex_released_scale", 1.0);
            GroundAccel = entry.Number("ground_accel", 0.0);
            AirAccel = entry.Number("air_accel", GroundAccel);
            GroundDecel = entry.Number("ground_decel", GroundAccel);
            AirDecel = entry.Number("air_decel", AirAccel);
            Steering = entry.Text("steering", "linear");
            TurnScale = entry.Number("turn_scale", 1.0);
            OverspeedScale = entry.Number("overspeed_scale", 1.0);
            TakeoffBoost = entry.Number("takeoff_boost", 0.0);
            AirJumpVxScale = entry.Number("air_jump_vx_scale", 1.0);
            ApexSpeedScale = entry.Number("apex_speed_scale", 1.0);
            ApexAccelScale = entry.Number("apex_accel_scale", 1.0);
            UnheldFallScale = entry.Number("unheld_fall_scale", 1.0);
            ApexReleasedFallScale = entry.Number("apex_released_fall_scale", ApexReleasedScale);
            ApexBoost = entry.Number("apex_boost", 0.0);
            AirControl = entry.Flag("air_control", true);
            WallJumpVx = entry.Number("wall_jump_vx", 0.0);
            WallJumpVy = entry.Number("wall_jump_vy", 0.0);
            WallJumpLock = entry.Number("wall_jump_lock", 0.0);
            WallCoyoteTime = entry.Number("wall_coyote_time", 0.0);
            WallSlideSpeed = entry.Number("wall_slide_speed", 0.0);
            WallSlideAccel = entry.Number("wall_slide_accel", 0.0);
            WallReach = entry.Number("wall_reach", 0.0);
            DashSpeed = entry.Number("dash_speed", 0.0);
            DashTime = entry.Number("dash_time", 0.0);
            AirDashes = entry.Whole("air_dashes", 1);
            DashCooldown = entry.Number("dash_cooldown", 0.0);
            DashEndSpeed = entry.Number("dash_end_speed", DashSpeed);
            DashDelay = entry.Number("dash_delay", 0.0);
            DashHangTime = entry.Number("dash_hang_time", 0.0);
            DashAim = entry.Text("dash_aim", "level");
            DashEndsAtWall = entry.Flag("dash_ends_at_wall", false);
            WallRefillsDash = entry.Flag("wall_refills_dash", false);
            ClimbSpeed = entry.Number("climb_speed", RunSpeed);
        }
    }

    public sealed class ProjectileProfile : Profile
    {
        /// <summary>Launch angle, anticlockwise from +x. In °.</summary>
        public double AngleDeg;
        /// <summary>Gravity; may be 0 when there is a lifetime. In unit/s².</summary>
        public double Gravity;
        /// <summary>Height of the muzzle above the ground. In unit.</summary>
        public double LaunchHeight;
        /// <summary>Air resistance: dv/dt = -quadratic_drag * |v| * v. In 1/unit.</summary>
        public double QuadraticDrag;
        /// <summary>The flight ends here if it has not landed; 0 for none. In s.</summary>
        public double Lifetime;
        /// <summary>Standard deviation of the launch speed. In unit/s.</summary>
        public double SpeedSd;
        /// <summary>Standard deviation of the launch angle. In °.</summary>
        public double AngleSdDeg;
        /// <summary>Zigzag's reach, to the left of the heading. In unit.</summary>
        public double WaveAmplitude;
        /// <summary>Zigzags a second. In Hz.</summary>
        public double WaveHz;
        /// <summary>Where in its cycle the zigzag starts. In °.</summary>
        public double WavePhaseDeg;
        /// <summary>Radius of a circle round the centre line. In unit.</summary>
        public double OrbitRadius;
        /// <summary>Turns a second; negative is clockwise. In Hz.</summary>
        public double OrbitHz;
        /// <summary>Where on its circle the orbit starts. In °.</summary>
        public double OrbitPhaseDeg;
        /// <summary>How fast the radius grows, which makes a spiral. In unit/s.</summary>
        public double OrbitGrowth;

        internal ProjectileProfile(Fields entry) : base(entry)
        {
            AngleDeg = entry.Number("angle_deg");
            Gravity = entry.Number("gravity");
            LaunchHeight = entry.Number("launch_height");
            QuadraticDrag = entry.Number("quadratic_drag");
            Lifetime = entry.Number("lifetime");
            SpeedSd = entry.Number("speed_sd");
            AngleSdDeg = entry.Number("angle_sd_deg");
            WaveAmplitude = entry.Number("wave_amplitude");
            WaveHz = entry.Number("wave_hz");
            WavePhaseDeg = entry.Number("wave_phase_deg");
            OrbitRadius = entry.Number("orbit_radius");
            OrbitHz = entry.Number("orbit_hz");
            OrbitPhaseDeg = entry.Number("orbit_phase_deg");
            OrbitGrowth = entry.Number("orbit_growth");
        }
    }

    public sealed partial class Loop
    {
        /// <summary>The engine to start from; any other field given overrides it.</summary>
        public readonly string Engine;
        /// <summary>How a step moves the body.</summary>
        public readonly string Integrator;
        /// <summary>Fixed timestep, fed by an accumulator; 0 steps once a frame. In Hz.</summary>
        public readonly double TickRate;
        /// <summary>Whether game code picks gravity before every step, or once a frame.</summary>
        public readonly string Logic;
        /// <summary>Clamps a long frame, and the rest is lost; 0 for none. In s.</summary>
        public readonly double MaxDt;
        /// <summary>Without a tick_rate, splits a long frame into steps of this length and a remainder; 0 for none. In s.</summary>
        public readonly double MaxStep;
        /// <summary>The solver's own equal substeps within one step.</summary>
        public readonly int Substeps;
        /// <summary>Share of speed kept over h: exp(-c h), max(0, 1 - c h) or 1 / (1 + c h).</summary>
        public readonly string DragForm;
        /// <summary>When drag is applied.</summary>
        public readonly string DragOrder;
        /// <summary>The engine's cap on speed; 0 for none. In m/s.</summary>
        public readonly double MaxSpeed;
        /// <summary>The engine's cap on distance in one substep; 0 for none. In m.</summary>
        public readonly double MaxTravel;
        /// <summary>Scales the two caps to the profile's unit. In unit/m.</summary>
        public readonly double UnitsPerMeter;
        /// <summary>Cut each frame's time down to whole milliseconds.</summary>
        public readonly bool WholeMs;
        /// <summary>Round velocity, half to even, after each step.</summary>
        public readonly bool RoundVelocity;
        /// <summary>Which gravity applies when vy is exactly 0.</summary>
        public readonly string ApexTie;
        /// <summary>With a tick_rate, report the drawn position, blended between the last two ticks.</summary>
        public readonly bool Interpolate;
        /// <summary>Whether the game sets the jump before its gravity and steering, or after them.</summary>
        public readonly string JumpOrder;
        /// <summary>Whether max_fall_speed caps the speed after a step's gravity, or before it.</summary>
        public readonly string FallCapOrder;
        /// <summary>A step uses the gravity picked for the step before.</summary>
        public readonly bool GravityLag;
        /// <summary>Without a tick_rate, gathers frames until they reach this, then runs them as one step; 0 for none. In s.</summary>
        public readonly double MinStep;
        /// <summary>Round each step's move to whole units, halves away from 0. The remainder is lost.</summary>
        public readonly bool RoundMove;

        internal Loop(Fields entry)
        {
            Engine = entry.Text("engine");
            Integrator = entry.Text("integrator");
            TickRate = entry.Number("tick_rate");
            Logic = entry.Text("logic");
            MaxDt = entry.Number("max_dt");
            MaxStep = entry.Number("max_step");
            Substeps = entry.Whole("substeps");
            DragForm = entry.Text("drag_form");
            DragOrder = entry.Text("drag_order");
            MaxSpeed = entry.Number("max_speed");
            MaxTravel = entry.Number("max_travel");
            UnitsPerMeter = entry.Number("units_per_meter");
            WholeMs = entry.Flag("whole_ms");
            RoundVelocity = entry.Flag("round_velocity");
            ApexTie = entry.Text("apex_tie");
            Interpolate = entry.Flag("interpolate");
            JumpOrder = entry.Text("jump_order", "first");
            FallCapOrder = entry.Text("fall_cap_order", "after_gravity");
            GravityLag = entry.Flag("gravity_lag", false);
            MinStep = entry.Number("min_step", 0.0);
            RoundMove = entry.Flag("round_move", false);
            Unsupported = GapsIn(entry);
        }
    }

    /// <summary>Each field, with any values that the steppers follow. The first is the nearest.</summary>
    internal static class Known
    {
        public static readonly Dictionary<string, string[]> Jump = new Dictionary<string, string[]>
        {
            ["v0"] = null,
            ["gravity_up"] = null,
            ["gravity_down"] = null,
            ["hold_penalty"] = null,
            ["release_speed_scale"] = null,
            ["release_speed_cap"] = null,
            ["sustain_time"] = null,
            ["apex_threshold"] = null,
            ["apex_gravity_scale"] = null,
            ["max_fall_speed"] = null,
            ["run_speed"] = null,
            ["drag"] = null,
            ["coyote_time"] = null,
            ["jump_buffer"] = null,
            ["air_jumps"] = null,
            ["air_jump_v0"] = null,
            ["run_jump_bonus"] = null,
            ["released_fall_scale"] = null,
            ["apex_fall_scale"] = null,
            ["apex_released_scale"] = null,
            ["ground_accel"] = null,
            ["air_accel"] = null,
            ["ground_decel"] = null,
            ["air_decel"] = null,
            ["steering"] = new[] { "linear", "proportional" },
            ["turn_scale"] = null,
            ["overspeed_scale"] = null,
            ["takeoff_boost"] = null,
            ["air_jump_vx_scale"] = null,
            ["apex_speed_scale"] = null,
            ["apex_accel_scale"] = null,
            ["unheld_fall_scale"] = null,
            ["apex_released_fall_scale"] = null,
            ["apex_boost"] = null,
            ["air_control"] = null,
            ["wall_jump_vx"] = null,
            ["wall_jump_vy"] = null,
            ["wall_jump_lock"] = null,
            ["wall_coyote_time"] = null,
            ["wall_slide_speed"] = null,
            ["wall_slide_accel"] = null,
            ["wall_reach"] = null,
            ["dash_speed"] = null,
            ["dash_time"] = null,
            ["air_dashes"] = null,
            ["dash_cooldown"] = null,
            ["dash_end_speed"] = null,
            ["dash_delay"] = null,
            ["dash_hang_time"] = null,
            ["dash_aim"] = new[] { "level", "eight_way" },
            ["dash_ends_at_wall"] = null,
            ["wall_refills_dash"] = null,
            ["climb_speed"] = null,
        };
        public static readonly Dictionary<string, string[]> Projectile = new Dictionary<string, string[]>
        {
            ["v0"] = null,
            ["angle_deg"] = null,
            ["gravity"] = null,
            ["launch_height"] = null,
            ["drag"] = null,
            ["quadratic_drag"] = null,
            ["lifetime"] = null,
            ["speed_sd"] = null,
            ["angle_sd_deg"] = null,
            ["wave_amplitude"] = null,
            ["wave_hz"] = null,
            ["wave_phase_deg"] = null,
            ["orbit_radius"] = null,
            ["orbit_hz"] = null,
            ["orbit_phase_deg"] = null,
            ["orbit_growth"] = null,
        };
        public static readonly Dictionary<string, string[]> Loop = new Dictionary<string, string[]>
        {
            ["engine"] = null,
            ["integrator"] = new[] { "velocity_verlet", "semi_implicit_euler", "explicit_euler" },
            ["tick_rate"] = null,
            ["logic"] = new[] { "tick", "frame" },
            ["max_dt"] = null,
            ["max_step"] = null,
            ["substeps"] = null,
            ["drag_form"] = new[] { "exponential", "linear", "pade" },
            ["drag_order"] = new[] { "after_gravity", "before_gravity", "after_step" },
            ["max_speed"] = null,
            ["max_travel"] = null,
            ["units_per_meter"] = null,
            ["whole_ms"] = null,
            ["round_velocity"] = null,
            ["apex_tie"] = new[] { "up", "down" },
            ["interpolate"] = null,
            ["jump_order"] = new[] { "first", "last" },
            ["fall_cap_order"] = new[] { "after_gravity", "before_gravity" },
            ["gravity_lag"] = null,
            ["min_step"] = null,
            ["round_move"] = null,
        };
    }
}
