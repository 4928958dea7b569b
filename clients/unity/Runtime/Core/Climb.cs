using System;

namespace Hangtime
{
    /// <summary>Climbing a ladder. The body jumps from one as from the ground.</summary>
    internal sealed class Climb
    {
        enum Grip { Free, Holding, Thrown } // thrown, until a rise at a ladder is over

        Grip grip;

        public bool IsHolding => grip == Grip.Holding;

        /// <summary>Taking hold stops the body.</summary>
        public void BeforeMoving(JumpRules rules, BaseJumper body, double climb)
        {
            if (grip == Grip.Free && ((body.AtLadder && climb != 0) || (body.OverLadder && climb < 0)))
            {
                grip = Grip.Holding;
                rules.Vx = 0;
            }
            if (IsHolding) rules.Coast(rules.Vx, climb * rules.Profile.ClimbSpeed);
        }

        public void AfterMoving(JumpRules rules, BaseJumper body, double climb)
        {
            bool hasLeft = !(body.AtLadder || body.OverLadder);
            if (IsHolding && (hasLeft || (rules.Grounded && climb == 0)))
            {
                grip = Grip.Free;
                rules.Vy = Math.Min(rules.Vy, 0);
            }
            if (grip == Grip.Thrown && (hasLeft || rules.Vy <= 0)) grip = Grip.Free;
        }

        public void LetGo() => grip = Grip.Free;

        /// <summary>By a jump or a spring. The body takes hold again only once it stops rising.</summary>
        public void ThrowOff(BaseJumper body) => grip = body.AtLadder || body.OverLadder ? Grip.Thrown : Grip.Free;
    }
}
