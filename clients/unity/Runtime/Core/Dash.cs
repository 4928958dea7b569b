using System;

namespace Hangtime
{
    /// <summary>Dashing: a straight move at a set speed, with no gravity and no steering.</summary>
    internal sealed class Dash
    {
        enum Phase { Idle, Pressed, Dashing }

        Phase phase;
        double left; // s: of DashCooldown, DashDelay or DashTime, by the phase
        int used; // since the last refill
        bool wasDown;
        int aimX, aimY; // each -1, 0 or 1

        public bool IsDashing => phase == Phase.Dashing;

        /// <summary>At the start of a frame.</summary>
        public void ReadButton(JumpProfile jump, Inputs inputs, int facing, bool grounded)
        {
            bool pressed = inputs.Dash && !wasDown;
            wasDown = inputs.Dash;
            bool isReady = jump.DashSpeed > 0 && jump.DashTime > 0 && phase == Phase.Idle && left <= Loop.Epsilon;
            if (!(pressed && isReady && (grounded || used < jump.AirDashes))) return;
            aimY = jump.DashAim == "eight_way" ? Math.Sign(inputs.Climb) : 0;
            aimX = aimY != 0 ? Math.Sign(inputs.Move ?? 0) : facing;
            Begin(Phase.Pressed, jump.DashDelay);
            used++;
        }

        public void BeforeMoving(JumpRules rules)
        {
            if (phase == Phase.Pressed && left <= Loop.Epsilon) Begin(Phase.Dashing, rules.Profile.DashTime);
            if (IsDashing) SetSpeed(rules, rules.Profile.DashSpeed);
        }

        public void AfterMoving(JumpRules rules, int wallSide, double seconds)
        {
            JumpProfile jump = rules.Profile;
            left = Math.Max(0, left - seconds);
            bool isStopped = jump.DashEndsAtWall && wallSide * aimX > 0;
            if (!(IsDashing && (left <= Loop.Epsilon || isStopped))) return;
            SetSpeed(rules, jump.DashEndSpeed);
            rules.SustainFor(jump.DashHangTime);
            End(jump);
        }

        public void End(JumpProfile jump)
        {
            if (IsDashing) Begin(Phase.Idle, jump.DashCooldown);
        }

        /// <summary>Not while it goes on, so a dash off a ledge is spent.</summary>
        public void Refill()
        {
            if (phase == Phase.Idle) used = 0;
        }

        void Begin(Phase next, double seconds)
        {
            phase = next;
            left = seconds;
        }

        void SetSpeed(JumpRules rules, double speed)
        {
            double alongEach = aimX != 0 && aimY != 0 ? speed * Math.Sqrt(0.5) : speed;
            rules.Coast(aimX * alongEach, aimY * alongEach);
        }
    }
}
