namespace Hangtime
{
    /// <summary>
    /// Runs after every physics step, which went from (fromX, fromY) to where the body is now. Pass the same delegate
    /// each frame, and a frame allocates nothing.
    /// </summary>
    public delegate bool Collide<in T>(T body, double fromX, double fromY);

    /// <summary>A character that the client moves, step for step as the server simulates it.</summary>
    public sealed class Jumper : BaseJumper
    {
        readonly Clock clock = new Clock();
        readonly bool approximate;
        Body body;
        double lastMoveX, lastMoveY;

        /// <summary>Throws NotSupportedException if the loop has unsupported parts, unless `approximate`.</summary>
        public Jumper(
            JumpProfile profile, double x = 0, double y = 0,
            bool grounded = true, bool yDown = false, bool approximate = false) : base(yDown)
        {
            this.approximate = approximate;
            Profile = profile;
            body = new Body { X = x, Y = y };
            controller.Rules.EndStep(0, grounded, false);
        }

        /// <summary>May be replaced at any time, in mid-air too.</summary>
        public JumpProfile Profile
        {
            get => controller.Rules.Profile;
            set
            {
                value.Loop.RequireSupport(value.Name, approximate);
                controller.Rules.Profile = value;
            }
        }

        public double X { get => body.X; set => body.X = value; }
        public double Y { get => body.Y; set => body.Y = value; }

        /// <summary>Steered by Update's `move`. The game may set it too.</summary>
        public double Vx { get => body.Vx; set => body.Vx = value; }
        public double Vy { get => body.Vy; set => body.Vy = value; }
        public bool Grounded => controller.Rules.Grounded;

        /// <summary>Where to draw: X and Y, or a blend of the last two ticks if the loop interpolates.</summary>
        public double DrawX => X - lastMoveX * clock.Lag(Profile.Loop);
        public double DrawY => Y - lastMoveY * clock.Lag(Profile.Loop);

        /// <summary>Runs one frame, and returns whether a jump began.</summary>
        /// <param name="pressed">The button went down since the last frame. Only a tap between frames needs it.</param>
        /// <param name="collide">
        /// Moves the body out of whatever it hit, stops Vx at a wall and a rising Vy at a ceiling, and returns whether
        /// the body stands on ground. A body at rest may not move at all in a step, so touching must count as standing.
        /// It also keeps Wall, AtLadder and OverLadder up to date.
        /// </param>
        /// <param name="move">The direction held, from -1 to 1. Without it the game sets Vx.</param>
        /// <param name="dash">The dash button is down. Dashes, walls and ladders need `move` too.</param>
        /// <param name="climb">The direction held, from -1 (down) to 1 (up).</param>
        public bool Update(
            double dt, bool held, bool pressed = false, Collide<Jumper> collide = null, double? move = null,
            bool dash = false, double climb = 0)
        {
            var inputs = new Inputs(held, pressed, move, dash, climb);
            Loop loop = Profile.Loop;
            clock.StartFrame(dt, loop);
            GiveVelocity();
            bool jumped = controller.ReadInputs(inputs);
            bool onceAFrame = loop.Logic == "frame";
            if (onceAFrame) controller.Rules.PickGravity();
            while (clock.NextStep(loop, out double step)) Step(step, !onceAFrame, collide);
            TakeVelocity();
            return jumped;
        }

        void Step(double seconds, bool picksGravity, Collide<Jumper> collide)
        {
            double fromX = X, fromY = Y;
            double gravity = controller.BeforeMoving(seconds, picksGravity, out double maxFall);
            TakeVelocity();
            body.Advance(seconds, Profile.Loop, up, gravity, dragY: Profile.Drag, maxFall: maxFall);

            bool wasRising = up * Vy > 0;
            bool onGround = collide != null && collide(this, fromX, fromY);
            if (onGround && up * Vy < 0) Vy = 0;
            GiveVelocity();
            controller.AfterMoving(seconds, onGround, wasRising && up * Vy <= 0);
            lastMoveX = X - fromX;
            lastMoveY = Y - fromY;
        }

        // The controller works with y up, and the game may have changed the velocity since it last saw it.
        void GiveVelocity()
        {
            controller.Rules.Vx = Vx;
            controller.Rules.Vy = up * Vy;
        }

        void TakeVelocity()
        {
            Vx = controller.Rules.Vx;
            Vy = up * controller.Rules.Vy;
        }
    }
}
