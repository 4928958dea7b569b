// Runs the C# client for the tests: a JSON command on each line in, a JSON answer on each line out.
// tests/clients/rig/games.py describes the commands.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;
using Hangtime;
using Answer = System.Collections.Generic.Dictionary<string, object>;

static class Driver
{
    static Client client;
    static int changes;
    static Action betweenFrames;

    static void Main()
    {
        var commands = new Dictionary<string, Func<Fields, object>>
        {
            ["start"] = Start, ["quit"] = Quit, ["find"] = Find, ["poll"] = Poll, ["wait"] = Wait,
            ["jump"] = Jump, ["steer"] = Steer, ["shoot"] = Shoot, ["record"] = Record,
            ["value"] = Value, ["has"] = ask => client.Has(ask.Text("name"), KindIn(ask)),
            ["names"] = ask => client.Names(KindIn(ask), ask.Text("tag", null)),
            ["format"] = ask => ask.Number("number").ToString(),
        };
        var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        for (string line = input.ReadLine(); line != null; line = input.ReadLine())
        {
            var ask = new Fields(Json.Parse(line));
            try
            {
                Console.WriteLine(ToJson(new Answer { ["answer"] = commands[ask.Text("command")](ask) }));
            }
            catch (Exception error)
            {
                Console.WriteLine(ToJson(new Answer { ["error"] = error.Message }));
            }
        }
    }

    static object Start(Fields ask)
    {
        Quit(ask);
        var watch = Stopwatch.StartNew();
        var options = new ClientOptions
        {
            Url = ask.Text("url"), Token = ask.Text("token"), Project = ask.Text("project"),
            Channel = ask.Text("channel"), Release = ask.Whole("release"), Build = ask.Text("build"),
            Baked = ask.Text("baked") == "" ? null : ask.Text("baked"),
            Storage = new FolderStorage(ask.Text("folder")),
        };
        if (ask.Number("timeout") > 0) options.Timeout = ask.Number("timeout");
        if (ask.Has("bucket")) options.Bucket = ask.Whole("bucket");
        List<double> longFrames = ask.List<double>("long_frames");
        if (longFrames.Count > 0) options.Transport = AsInUnity;
        client = new Client(options);
        client.Load();
        foreach (double seconds in longFrames)
        {
            Thread.Sleep(TimeSpan.FromSeconds(seconds));
            RunFrame();
        }
        RunFrames(() => client.IsLoading);
        return new Answer
        {
            ["seconds"] = watch.Elapsed.TotalSeconds, ["problem"] = client.Problem, ["bucket"] = client.Bucket,
        };
    }

    // Like UnityTransport, it hands a reply over only between frames, however long ago that arrived.
    static Task<Reply> AsInUnity(Uri address, IDictionary<string, string> headers, CancellationToken cancel)
    {
        Task<Reply> sending = HttpTransport.Get(address, headers, cancel);
        var reply = new TaskCompletionSource<Reply>();
        betweenFrames = () =>
        {
            if (sending.Status == TaskStatus.RanToCompletion) reply.TrySetResult(sending.Result);
        };
        return reply.Task;
    }

    static object Quit(Fields ask)
    {
        client?.Dispose();
        return new Answer();
    }

    static object Find(Fields ask)
    {
        string name = ask.Text("name");
        Profile found = ask.Text("kind") == "jump" ? (Profile)client.Jump(name) : client.Projectile(name);
        return new Answer(FieldsOf(found))
        {
            ["source"] = found.Source.ToString().ToLowerInvariant(), ["release"] = found.Release,
            ["revision"] = found.Revision, ["name"] = found.Name, ["unit"] = found.Unit, ["tags"] = found.Tags,
            ["loop"] = FieldsOf(found.Loop),
            ["values"] = found.Values.Select(each => new Answer { ["name"] = each.Key, ["value"] = each.Value }),
        };
    }

    static object Value(Fields ask)
    {
        string kind = ask.Text("kind"), name = ask.Text("name");
        BundleEntry found = kind == "values" ? client.ValueSet(name)
            : kind == "jump" ? (BundleEntry)client.Jump(name) : client.Projectile(name);
        return found.Value(ask.Text("value"), ask.Has("fallback") ? ask.Number("fallback") : (double?)null);
    }

    static ProfileKind? KindIn(Fields ask) =>
        ask.Has("kind") ? (ProfileKind?)Enum.Parse(typeof(ProfileKind), ask.Text("kind"), true) : null;

    static Answer FieldsOf(object value) => value.GetType().GetFields().ToDictionary(
        field => Regex.Replace(field.Name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant(), field => field.GetValue(value));

    static object Poll(Fields ask)
    {
        changes = 0;
        client.Changed += () => changes++;
        client.Polling = true;
        return new Answer();
    }

    static object Wait(Fields ask)
    {
        int before = changes;
        var watch = Stopwatch.StartNew();
        RunFrames(() => changes == before && watch.Elapsed.TotalSeconds < ask.Number("seconds"));
        return new Answer { ["changes"] = changes, ["problem"] = client.Problem };
    }

    static object Jump(Fields ask)
    {
        double start = ask.Number("y");
        var hero = new Jumper(Baked(ask).Jump("it"), 0, start, start == 0, ask.Flag("y_down"), ask.Flag("approximate"));
        hero.Vx = ask.Number("vx");
        hero.Vy = ask.Number("vy");
        var room = new Room(ask, hero, hero.Profile);
        Collide<Jumper> collide = (body, fromX, fromY) =>
        {
            double x = body.X, y = body.Y, vx = body.Vx, vy = body.Vy;
            bool lands = room.Collide(fromX, fromY, ref x, ref y, ref vx, ref vy);
            body.X = x;
            body.Y = y;
            body.Vx = vx;
            body.Vy = vy;
            return lands;
        };
        return EachFrame(ask, (dt, held, pressed, move, dash, climb) =>
        {
            bool jumped = hero.Update(dt, held, pressed, collide, move, dash, climb);
            return new object[] { hero.DrawX, hero.DrawY, hero.Vx, hero.Vy, jumped, hero.Grounded };
        });
    }

    static object Steer(Fields ask)
    {
        var hero = new EngineJumper(Baked(ask).Jump("it"), ask.Flag("y_down"));
        double x = 0, y = 0, vx = 0, vy = 0;
        bool grounded = true;
        var room = new Room(ask, hero, hero.Profile);
        return EachFrame(ask, (dt, held, pressed, move, dash, climb) =>
        {
            JumpStep step = move.HasValue
                ? hero.Steer(dt, vx, vy, grounded, move.Value, held, pressed, dash, climb)
                : hero.Step(dt, vy, grounded, held, pressed);
            double fromX = x, fromY = y;
            vx = step.Vx;
            vy = step.Vy + step.Gravity * dt;
            x += vx * dt;
            y += vy * dt;
            grounded = room.Collide(fromX, fromY, ref x, ref y, ref vx, ref vy);
            if (grounded) vy = 0;
            return new object[] { x, y, vx, vy, step.Jumped, grounded };
        });
    }

    // The collisions of a point. They tell the hero what it touches, and bounce it.
    sealed class Room
    {
        const double Skin = 1e-9;
        readonly Fields level, ladder, spring;
        readonly BaseJumper hero;
        readonly double left, right, reach, up;
        bool wasInSpring;

        public Room(Fields ask, BaseJumper jumper, JumpProfile profile)
        {
            level = ask;
            hero = jumper;
            ladder = ask.Has("ladder") ? ask.Object("ladder") : null;
            spring = ask.Has("spring") ? ask.Object("spring") : null;
            left = ask.Number("left_wall");
            right = ask.Number("right_wall");
            reach = profile.WallReach + Skin;
            up = ask.Flag("y_down") ? -1 : 1;
            LookRound(0, 0);
        }

        public bool Collide(double fromX, double fromY, ref double x, ref double y, ref double vx, ref double vy)
        {
            if (x < left - Skin || x > right + Skin) vx = 0;
            x = Math.Max(left, Math.Min(x, right));
            if (up * y > level.Number("ceiling"))
            {
                y = up * level.Number("ceiling");
                vy = up * Math.Min(0, up * vy);
            }
            bool passes = hero.Climbing && ladder.Flag("through") && up * y < up * fromY;
            bool lands = !passes && x <= level.Number("ledge") && up * fromY >= -Skin && up * y <= Skin && up * vy <= 0;
            if (lands) y = 0;
            LookRound(x, up * y);
            bool isInSpring = spring != null && Math.Max(fromX, x) > spring.Number("x");
            if (isInSpring && !wasInSpring)
                hero.Bounce(up * spring.Number("vy"), spring.Has("vx") ? spring.Number("vx") : (double?)null);
            wasInSpring = isInSpring;
            return lands;
        }

        void LookRound(double x, double height)
        {
            hero.Wall = x - reach < left ? -1 : x + reach > right ? 1 : 0;
            bool isInLine = ladder != null && x > ladder.Number("left") && x < ladder.Number("right");
            hero.AtLadder = isInLine && height < ladder.Number("top") - Skin && (ladder.Flag("through") || height > -1);
            hero.OverLadder = isInLine && Math.Abs(height - ladder.Number("top")) <= Skin;
        }
    }

    static object Shoot(Fields ask)
    {
        var shot = new Projectile(Baked(ask).Projectile("it"), 0, 0, ask.Flag("y_down"), ask.Flag("approximate"));
        double wall = ask.Number("wall");
        return EachFrame(ask, (dt, held, pressed, move, dash, climb) =>
        {
            shot.Update(dt, (to, fromX, fromY) => fromX < wall && to.X >= wall);
            return new object[] { shot.DrawX, shot.DrawY, shot.Vx, shot.Vy, false, shot.Done };
        });
    }

    static object Record(Fields ask)
    {
        var recorder = new TraceRecorder(ask.Whole("max_frames"));
        foreach (Fields frame in ask.Objects("frames"))
        {
            if (frame.Has("clear")) recorder.Clear();
            recorder.Record(
                frame.Number("dt"), frame.Number("x"), frame.Number("y"),
                frame.Has("jump") ? frame.Flag("jump") : (bool?)null,
                frame.Has("move") ? frame.Number("move") : (double?)null,
                frame.Has("dash") ? frame.Flag("dash") : (bool?)null,
                frame.Has("climb") ? frame.Number("climb") : (double?)null);
        }
        return new Answer { ["csv"] = recorder.Csv(), ["frames"] = recorder.Frames };
    }

    static Client Baked(Fields ask) => new Client(
        new ClientOptions { Url = "http://127.0.0.1", Token = "", Project = "game", Baked = ask.Text("baked") });

    static object EachFrame(Fields ask, Func<double, bool, bool, double?, bool, double, object> frame) =>
        ask.List<List<object>>("frames").ConvertAll(each => frame(
            (double)each[0], (bool)each[1], (bool)each[2], (double?)each.ElementAtOrDefault(3),
            (bool?)each.ElementAtOrDefault(4) ?? false, (double?)each.ElementAtOrDefault(5) ?? 0));

    static void RunFrames(Func<bool> goOn)
    {
        for (; goOn(); Thread.Sleep(2)) RunFrame();
    }

    static void RunFrame()
    {
        client.Update();
        betweenFrames?.Invoke();
    }

    static string ToJson(object value)
    {
        if (value is string)
            return "\"" + string.Concat(((string)value).Select(letter => $"\\u{(int)letter:x4}")) + "\"";
        if (value is bool) return (bool)value ? "true" : "false";
        if (value is Answer answer)
            return "{" + string.Join(",", answer.Select(each => ToJson(each.Key) + ":" + ToJson(each.Value))) + "}";
        if (value is IEnumerable)
            return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(ToJson)) + "]";
        return Convert.ToDouble(value).ToString("G17", CultureInfo.InvariantCulture);
    }
}
