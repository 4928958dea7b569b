using System;

namespace Hangtime
{
    /// <summary>What the held direction does to vx in one step.</summary>
    internal static class Steering
    {
        public static double ReadAxis(string name, double value)
        {
            if (double.IsNaN(value))
                throw new ArgumentOutOfRangeException(name, value, $"{name} must be a number from -1 to 1.");
            return Math.Max(-1, Math.Min(1, value));
        }

        /// <summary>vx after a step. `rules` know where the body is in its jump.</summary>
        public static double Steer(JumpRules rules, bool onGround, double move, double seconds)
        {
            double vx = rules.Vx;
            if (rules.Top == Top.At && Math.Abs(vx) > Loop.Epsilon * rules.Profile.V0)
                vx += Math.Sign(vx) * rules.Profile.ApexBoost;
            if (rules.Profile.Loop.JumpOrder != "last")
                return TowardGoal(rules, onGround, move, Kicked(rules, move, vx), seconds);
            onGround |= rules.TakeOff == TakeOff.Ground;
            return Kicked(rules, move, TowardGoal(rules, onGround, move, vx, seconds));
        }

        static double Kicked(JumpRules rules, double move, double vx)
        {
            if (rules.TakeOff == TakeOff.None || rules.TakeOff == TakeOff.Wall) return vx;
            if (rules.TakeOff == TakeOff.Air) return vx * rules.Profile.AirJumpVxScale;
            return vx + rules.Profile.TakeoffBoost * move;
        }

        static double TowardGoal(JumpRules rules, bool onGround, double move, double vx, double seconds)
        {
            JumpProfile jump = rules.Profile;
            if (!onGround && !jump.AirControl) return vx;
            double goal = move * jump.RunSpeed;
            double accel = onGround ? jump.GroundAccel : jump.AirAccel;
            if (move == 0) accel = onGround ? jump.GroundDecel : jump.AirDecel;
            if (rules.NearApex)
            {
                goal *= jump.ApexSpeedScale;
                accel *= jump.ApexAccelScale;
            }

            double forward = Math.Sign(move) * vx, still = Loop.Epsilon * jump.V0, scale = 1;
            if (forward < -still) scale = jump.TurnScale;
            else if (forward > Math.Abs(goal) + still) scale = jump.OverspeedScale;
            if (scale == 0) return vx;
            if (accel == 0) return goal; // which means at once

            double by = accel * scale * seconds;
            if (jump.Steering != "proportional") return Math.Min(Math.Max(goal, vx - by), vx + by);
            return by < jump.RunSpeed ? vx + (goal - vx) * by / jump.RunSpeed : goal;
        }
    }
}
