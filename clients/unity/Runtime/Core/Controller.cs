using System;

namespace Hangtime
{
    /// <summary>One frame's input. With no Move, the game sets vx.</summary>
    internal struct Inputs
    {
        public readonly bool Held, Pressed, Dash;
        public readonly double? Move;
        public readonly double Climb;

        public Inputs(bool held, bool pressed, double? move = null, bool dash = false, double climb = 0)
        {
            Held = held;
            Pressed = pressed;
            Move = move.HasValue ? Steering.ReadAxis(nameof(move), move.Value) : move;
            Dash = dash;
            Climb = Steering.ReadAxis(nameof(climb), climb);
        }
    }

    /// <summary>
    /// How a character's moves take turns. A frame calls ReadInputs once, and BeforeMoving and AfterMoving round each
    /// of its steps. Here y is up.
    /// </summary>
    internal sealed class Controller
    {
        public readonly JumpRules Rules = new JumpRules();
        public readonly Dash Dash = new Dash();
        public readonly Climb Climb = new Climb();
        public int Facing { get; private set; } = 1;

        readonly Wall wall = new Wall();
        readonly BaseJumper body; // which knows what it touches
        Inputs inputs;
        double? springVx, springVy; // until it is carried out

        public Controller(BaseJumper body)
        {
            this.body = body;
        }

        /// <summary>Says whether a jump began.</summary>
        public bool ReadInputs(Inputs next)
        {
            inputs = next;
            TakeSpring();
            TakeOff takeOff = TakeOff.None;
            if (Dash.IsDashing) Rules.IgnoreButton(inputs.Held);
            else
            {
                if ((inputs.Move ?? 0) != 0 && !wall.IsLocked) Facing = Math.Sign(inputs.Move.Value);
                takeOff = Rules.ReadButton(inputs.Held, inputs.Pressed, wall.CanJump(Rules.Profile));
            }
            Dash.ReadButton(Rules.Profile, inputs, Facing, Rules.Grounded || Climb.IsHolding);
            if (takeOff != TakeOff.None) Climb.ThrowOff(body);
            if (takeOff == TakeOff.Wall)
            {
                Facing = -wall.Side;
                wall.JumpOff(Rules);
                if (Rules.Profile.WallRefillsDash) Dash.Refill();
            }
            return takeOff != TakeOff.None;
        }

        /// <summary>Sets the velocity for a step, and gives its gravity. A `maxFall` of 0 is no limit.</summary>
        public double BeforeMoving(double seconds, bool picksGravity, out double maxFall)
        {
            Dash.BeforeMoving(Rules);
            if (Dash.IsDashing) Climb.LetGo();
            else Climb.BeforeMoving(Rules, body, inputs.Climb);
            bool isWeightless = Dash.IsDashing || Climb.IsHolding;
            if (isWeightless) wall.Forget();

            maxFall = isWeightless ? 0 : Rules.Profile.MaxFallSpeed;
            bool hasGravity = !isWeightless && Slide(seconds, ref maxFall);
            if (picksGravity) Rules.PickGravity();
            if (inputs.Move.HasValue && seconds > 0 && !Dash.IsDashing && wall.AllowsSteering(Rules))
                Rules.Vx = Steering.Steer(Rules, Rules.Grounded || Climb.IsHolding, inputs.Move.Value, seconds);
            return hasGravity ? Rules.Gravity() : 0;
        }

        public void AfterMoving(double seconds, bool onGround, bool onCeiling)
        {
            int side = Math.Sign(body.Wall);
            Rules.EndStep(seconds, onGround, onCeiling);
            if (seconds == 0) return;
            if (Dash.IsDashing && !Rules.Grounded) Rules.EndCoyoteTime();
            Dash.AfterMoving(Rules, side, seconds);
            Climb.AfterMoving(Rules, body, inputs.Climb);
            bool isAirborne = !Rules.Grounded && !Climb.IsHolding;
            if (!isAirborne)
            {
                Rules.Refill();
                Dash.Refill();
            }
            wall.AfterMoving(Rules.Profile, side, isAirborne, seconds);
            TakeSpring();
        }

        public void Bounce(double vy, double? vx)
        {
            springVx = vx;
            springVy = vy;
        }

        /// <summary>Slows a fall that pushes into a wall. Gives whether gravity acts.</summary>
        bool Slide(double seconds, ref double maxFall)
        {
            JumpProfile jump = Rules.Profile;
            if (!wall.IsPushed(inputs.Move ?? 0) || Rules.Vy > 0) return true;
            if (jump.WallRefillsDash) Dash.Refill();
            if (jump.WallSlideSpeed == 0) return true;
            if (jump.WallSlideAccel > 0)
            {
                double by = jump.WallSlideAccel * seconds;
                Rules.Vy = Math.Min(Math.Max(-jump.WallSlideSpeed, Rules.Vy - by), Rules.Vy + by);
                return false;
            }
            Rules.Vy = Math.Max(Rules.Vy, -jump.WallSlideSpeed);
            maxFall = maxFall > 0 ? Math.Min(maxFall, jump.WallSlideSpeed) : jump.WallSlideSpeed;
            return true;
        }

        void TakeSpring()
        {
            if (!springVy.HasValue) return;
            Rules.Coast(springVx ?? Rules.Vx, springVy.Value);
            if (Climb.IsHolding) Rules.EndCoyoteTime();
            Climb.ThrowOff(body);
            Dash.End(Rules.Profile);
            springVy = null;
        }
    }
}
