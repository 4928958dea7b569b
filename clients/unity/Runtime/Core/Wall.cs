using System;

namespace Hangtime
{
    /// <summary>Wall jumps and wall slides. A side is -1 for a wall to the left, 1 for one to the right, or 0.</summary>
    internal sealed class Wall
    {
        /// <summary>Of the wall that the body is against in the air, or left within WallCoyoteTime.</summary>
        public int Side { get; private set; }

        double sinceTouch, lockLeft; // s

        public bool IsLocked => lockLeft > Loop.Epsilon;

        public bool CanJump(JumpProfile jump) => Side != 0 && (jump.WallJumpVx > 0 || jump.WallJumpVy > 0);

        /// <summary>The rules have set Vy.</summary>
        public void JumpOff(JumpRules rules)
        {
            rules.Vx = -Side * rules.Profile.WallJumpVx;
            lockLeft = rules.Profile.WallJumpLock;
            Side = 0;
        }

        /// <summary>A game that jumps after it steers overwrites that step's steering.</summary>
        public bool AllowsSteering(JumpRules rules) =>
            !(IsLocked || (rules.TakeOff == TakeOff.Wall && rules.Profile.Loop.JumpOrder == "last"));

        public bool IsPushed(double move) => sinceTouch == 0 && move * Side > 0;

        public void Forget() => lockLeft = Side = 0;

        public void AfterMoving(JumpProfile jump, int side, bool isAirborne, double seconds)
        {
            lockLeft = Math.Max(0, lockLeft - seconds);
            sinceTouch = side != 0 ? 0 : sinceTouch + seconds;
            if (side != 0) Side = side;
            if (!isAirborne || sinceTouch > jump.WallCoyoteTime + Loop.Epsilon) Side = 0;
        }
    }
}
