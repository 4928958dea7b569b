using System;

namespace Hangtime
{
    /// <summary>A projectile: a centre line that is stepped, and the wave and orbit offsets over it.</summary>
    public sealed class Projectile
    {
        const double Radians = Math.PI / 180;

        readonly Clock clock = new Clock();
        readonly int up;
        Body centre;
        double fromX, fromY;

        /// <summary>
        /// Starts LaunchHeight above x and y. To aim it, set the profile's AngleDeg first. Throws
        /// NotSupportedException if the loop has unsupported parts, unless `approximate`.
        /// </summary>
        public Projectile(
            ProjectileProfile profile, double x = 0, double y = 0, bool yDown = false, bool approximate = false)
        {
            profile.Loop.RequireSupport(profile.Name, approximate);
            Profile = profile;
            up = yDown ? -1 : 1;
            // Exact on the axes, so that a level shot stays level.
            double angle = profile.AngleDeg;
            centre.Vx = Math.Abs(angle) == 90 ? 0 : profile.V0 * Math.Cos(angle * Radians);
            centre.Vy = Math.Abs(angle) == 180 ? 0 : up * profile.V0 * Math.Sin(angle * Radians);
            centre.X = x;
            centre.Y = y + up * profile.LaunchHeight;
            Place();
            fromX = X;
            fromY = Y;
        }

        public ProjectileProfile Profile { get; }

        /// <summary>With the wave and orbit offsets.</summary>
        public double X { get; private set; }
        public double Y { get; private set; }

        /// <summary>Of the centre line.</summary>
        public double Vx => centre.Vx;
        public double Vy => centre.Vy;

        /// <summary>Where to draw: X and Y, or a blend of the last two ticks if the loop interpolates.</summary>
        public double DrawX => X - (X - fromX) * clock.Lag(Profile.Loop);
        public double DrawY => Y - (Y - fromY) * clock.Lag(Profile.Loop);

        /// <summary>Game time since launch.</summary>
        public double Time { get; private set; }

        /// <summary>It has hit something, or reached its lifetime.</summary>
        public bool Done { get; private set; }

        /// <summary>Runs one frame. `collide` returns true to end the flight.</summary>
        public void Update(double dt, Collide<Projectile> collide = null)
        {
            if (Done) return;
            clock.StartFrame(dt, Profile.Loop);
            while (!Done && clock.NextStep(Profile.Loop, out double step))
            {
                fromX = X;
                fromY = Y;
                centre.Advance(
                    step, Profile.Loop, up, Profile.Gravity, Profile.Drag, Profile.Drag, Profile.QuadraticDrag);
                Time += step;
                Place();
                bool hit = collide != null && collide(this, fromX, fromY);
                Done = hit || (Profile.Lifetime > 0 && Time >= Profile.Lifetime - Loop.Epsilon);
            }
        }

        // The offsets come from the total time, so they gather no error.
        void Place()
        {
            double heading = Vx == 0 && Vy == 0 ? Profile.AngleDeg * Radians : Math.Atan2(up * Vy, Vx);
            double wave = Profile.WaveAmplitude * Math.Sin(Turned(Profile.WaveHz, Profile.WavePhaseDeg));
            double radius = Profile.OrbitRadius + Profile.OrbitGrowth * Time;
            double orbit = Turned(Profile.OrbitHz, Profile.OrbitPhaseDeg);
            X = centre.X - wave * Math.Sin(heading) + radius * Math.Cos(orbit);
            Y = centre.Y + up * (wave * Math.Cos(heading) + radius * Math.Sin(orbit));
        }

        double Turned(double hz, double phaseDeg) => (360 * hz * Time + phaseDeg) * Radians;
    }
}
