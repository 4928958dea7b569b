using System;

namespace Hangtime
{
    /// <summary>What both jumpers have. A game with no wall moves or ladders need not say what is touched.</summary>
    public abstract class BaseJumper
    {
        internal readonly Controller controller;
        internal readonly int up; // the sign of up on the y axis

        internal BaseJumper(bool yDown)
        {
            controller = new Controller(this);
            up = yDown ? -1 : 1;
        }

        /// <summary>-1 for a wall to the left, 1 for one to the right, or 0. One within WallReach counts.</summary>
        public int Wall { get; set; }

        /// <summary>The body overlaps a ladder.</summary>
        public bool AtLadder { get; set; }

        /// <summary>Its feet are on a ladder's top, from where it can climb down.</summary>
        public bool OverLadder { get; set; }

        /// <summary>-1 or 1: the way that a dash would go.</summary>
        public int Facing => controller.Facing;
        public bool Dashing => controller.Dash.IsDashing;

        /// <summary>It holds a ladder. On its way down one, let it through one-way platforms.</summary>
        public bool Climbing => controller.Climb.IsHolding;

        /// <summary>
        /// Throws the body as a level's spring does, before it next moves. That ends a jump or a dash, and lets go of a
        /// ladder. The jump button does not cut the rise short. Without `vx`, the horizontal speed stays.
        /// </summary>
        public void Bounce(double vy, double? vx = null)
        {
            double sum = vy + (vx ?? 0);
            if (double.IsNaN(sum) || double.IsInfinity(sum))
                throw new ArgumentException($"Bounce takes speeds, not {vy} and {vx}.");
            controller.Bounce(up * vy, vx);
        }
    }
}
