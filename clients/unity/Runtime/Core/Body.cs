using System;

namespace Hangtime
{
    /// <summary>A point that moves, and what one step of a loop does to it.</summary>
    internal struct Body
    {
        public double X, Y, Vx, Vy;

        /// <summary>`up` is the sign of up on the y axis; gravity is a magnitude.</summary>
        public void Advance(
            double step, Loop loop, int up, double gravity,
            double dragX = 0, double dragY = 0, double quadraticDrag = 0, double maxFall = 0)
        {
            double h = step / loop.Substeps;
            double speedCap = double.PositiveInfinity;
            if (loop.MaxSpeed > 0) speedCap = loop.MaxSpeed * loop.UnitsPerMeter;
            if (loop.MaxTravel > 0) speedCap = Math.Min(speedCap, loop.MaxTravel * loop.UnitsPerMeter / h);
            double newShare = 0.5; // of a move that is made at the new velocity
            if (loop.Integrator == "semi_implicit_euler") newShare = 1;
            if (loop.Integrator == "explicit_euler") newShare = 0;

            double fromX = X, fromY = Y;
            bool capsFirst = loop.FallCapOrder == "before_gravity";
            if (capsFirst && maxFall > 0 && up * Vy < -maxFall) Vy = -up * maxFall;
            for (int substep = 0; substep < loop.Substeps; substep++)
            {
                double resistance = quadraticDrag * Math.Sqrt(Vx * Vx + Vy * Vy);
                double vx = Accelerate(loop, Vx, -resistance * Vx * h, dragX * h);
                double vy = Accelerate(loop, Vy, (-up * gravity - resistance * Vy) * h, dragY * h);
                if (!capsFirst && maxFall > 0 && up * vy < -maxFall) vy = -up * maxFall;
                double allowed = Math.Min(1, speedCap / Math.Sqrt(vx * vx + vy * vy));
                vx *= allowed;
                vy *= allowed;
                X += (newShare * vx + (1 - newShare) * Vx) * h;
                Y += (newShare * vy + (1 - newShare) * Vy) * h;
                Vx = vx;
                Vy = vy;
            }
            if (loop.DragOrder == "after_step")
            {
                Vx *= Kept(loop, dragX * step);
                Vy *= Kept(loop, dragY * step);
            }
            if (loop.RoundVelocity)
            {
                Vx = RoundHalfToEven(Vx);
                Vy = RoundHalfToEven(Vy);
            }
            if (loop.RoundMove)
            {
                X = fromX + RoundHalfAway(X - fromX);
                Y = fromY + RoundHalfAway(Y - fromY);
            }
        }

        static double Accelerate(Loop loop, double speed, double change, double loss)
        {
            if (loop.DragOrder == "after_step") return speed + change;
            if (loop.DragOrder == "before_gravity") return speed * Kept(loop, loss) + change;
            return (speed + change) * Kept(loop, loss);
        }

        /// <summary>The share of speed that drag leaves; `loss` is drag times seconds.</summary>
        static double Kept(Loop loop, double loss)
        {
            if (loop.DragForm == "linear") return Math.Max(0, 1 - loss);
            return loop.DragForm == "pade" ? 1 / (1 + loss) : Math.Exp(-loss);
        }

        static double RoundHalfAway(double value) =>
            (value < 0 ? -1 : 1) * Math.Floor(Math.Abs(value) + 0.5 + Loop.Epsilon);

        static double RoundHalfToEven(double value)
        {
            bool halfway = Math.Abs(Math.Abs(value % 1) - 0.5) <= Loop.Epsilon;
            return halfway ? 2 * Math.Round(value / 2) : Math.Round(value);
        }
    }
}
