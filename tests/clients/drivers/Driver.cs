// Runs the C# client for the tests: a JSON command on each line in, a JSON answer on each line out.
// tests/clients/games.py describes the commands.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using Hangtime;
using Answer = System.Collections.Generic.Dictionary<string, object>;

static class Driver
{
    static Client client;
    static int changes;

    static void Main()
    {
        var commands = new Dictionary<string, Func<Fields, object>>
        {
            ["start"] = Start, ["quit"] = Quit, ["find"] = Find, ["poll"] = Poll, ["wait"] = Wait,
            ["jump"] = Jump, ["steer"] = Steer, ["shoot"] = Shoot,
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
        client = new Client(options);
        client.Load();
        RunFrames(() => client.IsLoading);
        return new Answer { ["seconds"] = watch.Elapsed.TotalSeconds, ["problem"] = client.Problem };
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
        return new Answer
        {
            ["source"] = found.Source.ToString().ToLowerInvariant(), ["release"] = found.Release,
            ["revision"] = found.Revision, ["v0"] = found.V0, ["unit"] = found.Unit, ["tags"] = found.Tags,
        };
    }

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
        int up = ask.Flag("y_down") ? -1 : 1;
        double y = ask.Number("y"), ceiling = ask.Number("ceiling");
        var hero = new Jumper(Baked(ask).Jump("it"), 0, y, y == 0, up < 0, ask.Flag("approximate"));
        hero.Vx = ask.Number("vx");
        Collide<Jumper> collide = (body, fromX, fromY) =>
        {
            if (up * body.Y > ceiling)
            {
                body.Y = up * ceiling;
                body.Vy = 0;
            }
            bool lands = body.X <= ask.Number("ledge") && up * fromY >= 0 && up * body.Y <= 0;
            if (lands) body.Y = 0;
            return lands;
        };
        return EachFrame(ask, (dt, held, pressed) =>
        {
            bool jumped = hero.Update(dt, held, pressed, collide);
            return new object[] { hero.DrawX, hero.DrawY, hero.Vx, hero.Vy, jumped, hero.Grounded };
        });
    }

    static object Steer(Fields ask)
    {
        var hero = new EngineJumper(Baked(ask).Jump("it"), ask.Flag("y_down"));
        double y = 0, vy = 0;
        bool grounded = true;
        return EachFrame(ask, (dt, held, pressed) =>
        {
            JumpStep step = hero.Step(dt, vy, grounded, held, pressed);
            vy = step.Vy + step.Gravity * dt;
            y += vy * dt;
            grounded = ask.Flag("y_down") ? y >= 0 : y <= 0;
            if (grounded) y = vy = 0;
            return new object[] { 0, y, 0, vy, step.Jumped, grounded };
        });
    }

    static object Shoot(Fields ask)
    {
        var shot = new Projectile(Baked(ask).Projectile("it"), 0, 0, ask.Flag("y_down"), ask.Flag("approximate"));
        double wall = ask.Number("wall");
        return EachFrame(ask, (dt, held, pressed) =>
        {
            shot.Update(dt, (to, fromX, fromY) => fromX < wall && to.X >= wall);
            return new object[] { shot.DrawX, shot.DrawY, shot.Vx, shot.Vy, false, shot.Done };
        });
    }

    static Client Baked(Fields ask) => new Client(
        new ClientOptions { Url = "http://127.0.0.1", Token = "", Project = "game", Baked = ask.Text("baked") });

    static object EachFrame(Fields ask, Func<double, bool, bool, object> frame) =>
        ask.List<List<object>>("frames").ConvertAll(each => frame((double)each[0], (bool)each[1], (bool)each[2]));

    static void RunFrames(Func<bool> goOn)
    {
        for (; goOn(); Thread.Sleep(2)) client.Update();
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
