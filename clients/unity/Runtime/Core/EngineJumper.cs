using System;

namespace Hangtime
{
    /// <summary>What to give the engine's body for one step. The numbers are signed along its axes.</summary>
    public struct JumpStep
    {
        public double Gravity, Vy;
        public bool Jumped;

        /// <summary>Only Steer sets it.</summary>
        public double Vx;
    }

    /// <summary>A jump's rules for a body that a physics engine moves. It works under any loop.</summary>
    public sealed class EngineJumper : BaseJumper
    {
        double lastStep;
        bool wasRising; // by the end of the last step, unless something stopped it

        public EngineJumper(JumpProfile profile, bool yDown = false) : base(yDown)
        {
            Profile = profile;
        }

        /// <summary>May be replaced at any time, in mid-air too.</summary>
        public JumpProfile Profile { get => controller.Rules.Profile; set => controller.Rules.Profile = value; }

        /// <summary>
        /// Call before the engine steps, with the body's state, and after setting Wall, AtLadder and OverLadder. Set
        /// the body's damping to the Drag too.
        /// </summary>
        /// <param name="move">The direction held, from -1 to 1.</param>
        /// <param name="pressed">The button went down since the last step. Only a tap between steps needs it.</param>
        /// <param name="dash">The dash button is down.</param>
        /// <param name="climb">The direction held, from -1 (down) to 1 (up).</param>
        public JumpStep Steer(
            double dt, double vx, double vy, bool grounded, double move, bool held, bool pressed = false,
            bool dash = false, double climb = 0)
        {
            JumpStep step = Next(dt, vx, vy, grounded, new Inputs(held, pressed, move, dash, climb));
            step.Vx = controller.Rules.Vx;
            return step;
        }

        /// <summary>As Steer, for a game that sets vx itself. RunJumpBonus then counts in full.</summary>
        public JumpStep Step(double dt, double vy, bool grounded, bool held, bool pressed = false) =>
            Next(dt, Profile.RunSpeed, vy, grounded, new Inputs(held, pressed));

        JumpStep Next(double dt, double vx, double vy, bool grounded, Inputs inputs)
        {
            dt = Profile.Loop.Seconds(dt);
            JumpRules rules = controller.Rules;
            rules.Vx = vx;
            rules.Vy = up * vy;
            controller.AfterMoving(lastStep, grounded, wasRising && rules.Vy <= 0);
            bool jumped = controller.ReadInputs(inputs);
            double gravity = controller.BeforeMoving(dt, true, out double maxFall), tickRate = Profile.Loop.TickRate;

            if (maxFall > 0) rules.Vy = Math.Max(rules.Vy, -maxFall);
            if (maxFall > 0 && Profile.Loop.FallCapOrder != "before_gravity")
            {
                // Just enough gravity to end the engine's next step at the terminal speed.
                double seconds = Math.Max(dt, tickRate > 0 ? 1 / tickRate : 0);
                if (gravity * seconds > rules.Vy + maxFall) gravity = (rules.Vy + maxFall) / seconds;
            }
            lastStep = dt;
            wasRising = rules.Vy > gravity * dt;
            return new JumpStep { Gravity = -up * gravity, Vy = up * rules.Vy, Jumped = jumped };
        }
    }
}
