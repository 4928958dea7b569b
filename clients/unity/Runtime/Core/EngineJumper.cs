using System;

namespace Hangtime
{
    /// <summary>What to give the engine's body for one step. Both numbers are signed along the y axis.</summary>
    public struct JumpStep
    {
        public double Gravity, Vy;
        public bool Jumped;
    }

    /// <summary>A jump's rules for a body that a physics engine moves. It works under any loop.</summary>
    public sealed class EngineJumper
    {
        readonly JumpRules rules = new JumpRules();
        readonly int up;
        double lastStep;

        public EngineJumper(JumpProfile profile, bool yDown = false)
        {
            Profile = profile;
            up = yDown ? -1 : 1;
        }

        /// <summary>May be replaced at any time, in mid-air too.</summary>
        public JumpProfile Profile { get => rules.Profile; set => rules.Profile = value; }

        /// <summary>Call before the engine steps, with the body's state.</summary>
        /// <param name="pressed">The button went down since the last step. Only a tap between steps needs it.</param>
        public JumpStep Step(double dt, double vy, bool grounded, bool held, bool pressed = false)
        {
            dt = Profile.Loop.Seconds(dt);
            double rise = up * vy;
            rules.EndStep(lastStep, grounded, rise);
            lastStep = dt;
            if (rise <= 0) rules.EndSustain();

            bool jumped = rules.ReadButton(held, pressed, ref rise);
            double gravity = rules.PickGravity(ref rise);
            double maxFall = Profile.MaxFallSpeed, tickRate = Profile.Loop.TickRate;
            if (maxFall > 0)
            {
                // Just enough gravity to end the engine's next step at the terminal speed.
                double seconds = Math.Max(dt, tickRate > 0 ? 1 / tickRate : 0);
                rise = Math.Max(rise, -maxFall);
                if (gravity * seconds > rise + maxFall) gravity = (rise + maxFall) / seconds;
            }
            return new JumpStep { Gravity = -up * gravity, Vy = up * rise, Jumped = jumped };
        }
    }
}
