using System;
using System.Collections.Generic;

namespace Hangtime
{
    /// <summary>The game loop that a profile was checked under.</summary>
    public sealed class Loop
    {
        /// <summary>Times this close, and speeds this close as a share of v0, are equal.</summary>
        internal const double Epsilon = 1e-9;

        public readonly string Engine, Integrator, Logic, DragForm, DragOrder, ApexTie;
        public readonly double TickRate, MaxDt, MaxStep, MaxSpeed, MaxTravel, UnitsPerMeter;
        public readonly int Substeps;
        public readonly bool WholeMs, RoundVelocity, Interpolate;

        readonly List<string> unsupported = new List<string>();

        /// <summary>A phrase for each part that Jumper and Projectile cannot follow. Usually empty.</summary>
        public IReadOnlyList<string> Unsupported => unsupported;

        internal Loop(Fields loop)
        {
            Engine = loop.Text("engine");
            Integrator = Choice(loop, "integrator", "velocity_verlet", "semi_implicit_euler", "explicit_euler");
            Logic = Choice(loop, "logic", "tick", "frame");
            DragForm = Choice(loop, "drag_form", "exponential", "linear", "pade");
            DragOrder = Choice(loop, "drag_order", "after_gravity", "before_gravity", "after_step");
            ApexTie = Choice(loop, "apex_tie", "up", "down");
            TickRate = loop.Number("tick_rate");
            MaxDt = loop.Number("max_dt");
            MaxStep = loop.Number("max_step");
            MaxSpeed = loop.Number("max_speed");
            MaxTravel = loop.Number("max_travel");
            UnitsPerMeter = loop.Number("units_per_meter");
            Substeps = loop.Whole("substeps");
            WholeMs = loop.Flag("whole_ms");
            RoundVelocity = loop.Flag("round_velocity");
            Interpolate = loop.Flag("interpolate");
        }

        // The stepper treats a value that it does not know as the first known one, if the game allows that.
        string Choice(Fields loop, string field, params string[] known)
        {
            string value = loop.Text(field);
            if (Array.IndexOf(known, value) < 0)
                unsupported.Add($"{field} is {value}, and the nearest that this stepper has is {known[0]}");
            return value;
        }

        internal void RequireSupport(string profile, bool approximate)
        {
            if (approximate || unsupported.Count == 0) return;
            throw new NotSupportedException(
                $"Hangtime cannot follow the loop of {profile}: {string.Join("; ", unsupported)}. " +
                "Pass approximate: true to accept that, or let the engine move the body.");
        }

        /// <summary>Checks dt. Unity's 0.02f is a little under a tick, so a near miss counts as one.</summary>
        internal double Seconds(double dt)
        {
            if (!(dt >= 0) || double.IsInfinity(dt))
                throw new ArgumentOutOfRangeException(nameof(dt), dt, "dt must be a time in seconds.");
            return Math.Abs(dt * TickRate - 1) < 1e-6 ? 1 / TickRate : dt;
        }
    }
}
