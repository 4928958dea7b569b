using System;

namespace Hangtime
{
    /// <summary>What the jump button means: when a jump starts, and which gravity applies. Here y is up.</summary>
    internal sealed class JumpRules
    {
        const double Never = double.PositiveInfinity;

        public JumpProfile Profile;
        public bool Grounded { get; private set; }

        bool wasHeld;
        bool holding; // the button has been down ever since take-off
        bool cutPending; // ReleaseSpeedScale is still to be applied
        int airJumpsUsed;
        double launchSpeed;
        double sinceJump = Never, sinceGround = Never, sincePress = Never; // seconds of game time

        /// <summary>Reads the button at the start of a frame, and says whether a jump began.</summary>
        public bool ReadButton(bool held, bool pressed, ref double vy)
        {
            pressed |= held && !wasHeld;
            wasHeld = held;
            bool buffered = Grounded && sincePress <= Profile.JumpBuffer + Loop.Epsilon;
            bool fromGround = buffered || (pressed && sinceGround <= Profile.CoyoteTime + Loop.Epsilon);
            bool fromAir = !fromGround && pressed && airJumpsUsed < Profile.AirJumps;
            if (pressed) sincePress = 0;
            if (fromAir) airJumpsUsed++;
            if (fromGround || fromAir)
            {
                vy = launchSpeed = fromGround ? Profile.V0 : Profile.AirJumpV0;
                Grounded = false;
                holding = cutPending = true;
                sinceJump = 0;
                sinceGround = sincePress = Never;
            }
            holding &= held;
            return fromGround || fromAir;
        }

        /// <summary>The gravity to use now, as a magnitude. An early release also cuts vy.</summary>
        public double PickGravity(ref double vy)
        {
            double still = Loop.Epsilon * (launchSpeed > 0 ? launchSpeed : Profile.V0);
            if (!holding && vy > still)
            {
                if (cutPending) vy *= Profile.ReleaseSpeedScale;
                if (Profile.ReleaseSpeedCap > 0) vy = Math.Min(vy, Profile.ReleaseSpeedCap);
                cutPending = false;
            }
            bool rising = vy > still;
            bool falling = vy < -still || (!rising && Profile.Loop.ApexTie == "down");
            double gravity = falling ? Profile.GravityDown : Profile.GravityUp;
            if (!holding) return rising ? gravity * Profile.HoldPenalty : gravity;
            if (sinceJump < Profile.SustainTime - Loop.Epsilon) return 0;
            return Math.Abs(vy) < Profile.ApexThreshold - still ? gravity * Profile.ApexGravityScale : gravity;
        }

        public void EndStep(double seconds, bool onGround, double vy)
        {
            sinceJump += seconds;
            sinceGround += seconds;
            if (!Grounded) sincePress += seconds; // a buffered press that has landed waits for the next frame

            // An engine can go on reporting ground just after take-off.
            bool takingOff = sinceJump < Never && vy > 0;
            Grounded = onGround && !takingOff;
            if (!Grounded) return;
            holding = cutPending = false;
            airJumpsUsed = 0;
            sinceGround = 0;
            sinceJump = Never;
        }

        /// <summary>A ceiling has stopped the rise, so SustainTime must not hold the body against it.</summary>
        public void EndSustain() => sinceJump = Math.Max(sinceJump, Profile.SustainTime);
    }
}
