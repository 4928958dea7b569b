using System;

namespace Hangtime
{
    internal enum TakeOff { None, Ground, Coyote, Wall, Air }

    internal enum Top { Past, Before, At }

    /// <summary>What the jump button means: when a jump starts, and which gravity applies. Here y is up.</summary>
    internal sealed class JumpRules
    {
        const double Never = double.PositiveInfinity;

        public JumpProfile Profile;
        public double Vx, Vy;
        public bool Grounded { get; private set; }

        /// <summary>The jump that the next step carries out.</summary>
        public TakeOff TakeOff { get; private set; }

        /// <summary>As of the last pick of gravity.</summary>
        public bool NearApex { get; private set; }

        /// <summary>The body is at the top for the first step of a jump that does not rise.</summary>
        public Top Top { get; private set; }

        double picked;
        double? pickedBefore; // for the step before; null stands for GravityUp
        bool wasHeld;
        bool jumping; // in the air after a jump
        bool holding; // the button has been down ever since take-off
        bool cutPending; // ReleaseSpeedScale is still to be applied
        bool coasting; // the rise is another move's, so letting go does not cut it short
        int airJumpsUsed;
        double launchSpeed;
        double sustainLeft; // s with no gravity
        double sinceGround = Never, sincePress = Never; // seconds of game time

        /// <summary>Reads the button at the start of a frame, and gives the take-off that it causes.</summary>
        public TakeOff ReadButton(bool held, bool pressed, bool atWall)
        {
            pressed |= held && !wasHeld;
            wasHeld = held;
            bool buffered = sincePress <= Profile.JumpBuffer + Loop.Epsilon;
            if (pressed) sincePress = 0;
            if ((buffered && Grounded) || (pressed && sinceGround <= Profile.CoyoteTime + Loop.Epsilon))
            {
                double run = Profile.RunSpeed > 0 ? Math.Min(1, Math.Abs(Vx) / Profile.RunSpeed) : 0;
                return Launch(Grounded ? TakeOff.Ground : TakeOff.Coyote, Profile.V0 + Profile.RunJumpBonus * run);
            }
            if (atWall && (pressed || buffered)) return Launch(TakeOff.Wall, Profile.WallJumpVy);
            if (pressed && airJumpsUsed < Profile.AirJumps) return Launch(TakeOff.Air, Profile.AirJumpV0);
            holding &= held;
            return TakeOff.None;
        }

        /// <summary>In place of ReadButton, while a press can do nothing.</summary>
        public void IgnoreButton(bool held)
        {
            wasHeld = held;
            sincePress = Never;
        }

        TakeOff Launch(TakeOff from, double speed)
        {
            if (from == TakeOff.Air) airJumpsUsed++;
            Vy = launchSpeed = speed;
            pickedBefore = null;
            Top = Top.Before;
            Grounded = coasting = false;
            jumping = cutPending = true;
            holding = wasHeld;
            sustainLeft = Profile.SustainTime;
            sinceGround = sincePress = Never;
            return TakeOff = from;
        }

        /// <summary>Picks the gravity for what the body is doing now. An early release also cuts Vy.</summary>
        public void PickGravity()
        {
            double still = Loop.Epsilon * (launchSpeed > 0 ? launchSpeed : Profile.V0);
            bool released = !holding && !coasting;
            if (released && Vy > still)
            {
                if (cutPending) Vy *= Profile.ReleaseSpeedScale;
                if (Profile.ReleaseSpeedCap > 0) Vy = Math.Min(Vy, Profile.ReleaseSpeedCap);
                cutPending = false;
            }
            bool rising = Vy > still;
            bool falling = Vy < -still || (!rising && Profile.Loop.ApexTie == "down");
            picked = falling ? Profile.GravityDown : Profile.GravityUp;
            if (rising && released) picked *= Profile.HoldPenalty;
            if (falling && jumping && !cutPending) picked *= Profile.ReleasedFallScale;
            if (falling && !holding) picked *= Profile.UnheldFallScale;
            NearApex = jumping && Math.Abs(Vy) < Profile.ApexThreshold - still;
            double heldScale = falling ? Profile.ApexFallScale : Profile.ApexGravityScale;
            double releasedScale = falling ? Profile.ApexReleasedFallScale : Profile.ApexReleasedScale;
            if (NearApex) picked *= holding ? heldScale : releasedScale;
            if (Top == Top.Before && !rising) Top = Top.At;
            if ((holding || !jumping) && sustainLeft > Loop.Epsilon) picked = 0;
        }

        /// <summary>The gravity of the next step, as a magnitude.</summary>
        public double Gravity()
        {
            if (TakeOff != TakeOff.None && Profile.Loop.JumpOrder == "last") return 0;
            return Profile.Loop.GravityLag ? pickedBefore ?? Profile.GravityUp : picked;
        }

        public void EndStep(double seconds, bool onGround, bool onCeiling)
        {
            if (seconds > 0)
            {
                TakeOff = TakeOff.None;
                pickedBefore = picked;
                if (Top == Top.At) Top = Top.Past;
            }
            sustainLeft = onCeiling ? 0 : sustainLeft - seconds; // it must not hold the body against a ceiling
            sinceGround += seconds;
            if (!Grounded) sincePress += seconds; // a buffered press that has landed waits for the next frame

            // An engine can go on reporting ground just after take-off.
            coasting &= Vy > 0;
            bool takingOff = (jumping || coasting) && Vy > 0;
            Grounded = onGround && !takingOff;
            if (!Grounded) return;
            Refill();
            EndJump();
        }

        /// <summary>Another move sets the velocity, which ends a jump as a floor does.</summary>
        public void Coast(double vx, double vy)
        {
            EndJump();
            Vx = vx;
            Vy = vy;
            coasting = vy > 0;
            TakeOff = TakeOff.None;
        }

        void EndJump()
        {
            jumping = holding = cutPending = NearApex = false;
            Top = Top.Past;
            sustainLeft = 0;
        }

        public void SustainFor(double seconds) => sustainLeft = seconds;

        /// <summary>The body has all of its jumps, on the ground or not.</summary>
        public void Refill() => sinceGround = airJumpsUsed = 0;

        public void EndCoyoteTime() => sinceGround = Never;
    }
}
