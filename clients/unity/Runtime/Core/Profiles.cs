using System.Collections.Generic;

namespace Hangtime
{
    /// <summary>Where the client got a profile.</summary>
    public enum Source { Server, Saved, Baked }

    /// <summary>
    /// One entry of a bundle. Times are in seconds and lengths in <see cref="Unit"/>. Speeds and gravities are
    /// positive magnitudes. The client hands out copies, so a game may change the parameters of its own.
    /// </summary>
    public abstract class Profile
    {
        public string Name { get; }
        public int Revision { get; }
        public string Unit { get; }
        public IReadOnlyList<string> Tags { get; }
        public Loop Loop { get; }
        public Source Source { get; private set; }

        /// <summary>0 for the draft channel.</summary>
        public int Release { get; private set; }

        public double V0, Drag;

        internal Profile(Fields entry)
        {
            Name = entry.Text("name");
            Revision = entry.Whole("revision");
            Unit = entry.Text("unit");
            Tags = entry.List<string>("tags");
            Loop = new Loop(entry.Object("loop"));
            V0 = entry.Number("v0");
            Drag = entry.Number("drag");
        }

        internal Profile CopyFrom(Source source, int release)
        {
            var copy = (Profile)MemberwiseClone();
            copy.Source = source;
            copy.Release = release;
            return copy;
        }
    }

    public sealed class JumpProfile : Profile
    {
        public double GravityUp, GravityDown, HoldPenalty, ReleaseSpeedScale, ReleaseSpeedCap;
        public double SustainTime, ApexThreshold, ApexGravityScale, MaxFallSpeed, RunSpeed;
        public double CoyoteTime, JumpBuffer, AirJumpV0;
        public int AirJumps;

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
        }
    }

    public sealed class ProjectileProfile : Profile
    {
        public double AngleDeg, Gravity, LaunchHeight, QuadraticDrag, Lifetime, SpeedSd, AngleSdDeg;
        public double WaveAmplitude, WaveHz, WavePhaseDeg;
        public double OrbitRadius, OrbitHz, OrbitPhaseDeg, OrbitGrowth;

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
}
