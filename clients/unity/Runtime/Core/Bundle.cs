using System;
using System.Collections.Generic;

namespace Hangtime
{
    /// <summary>A whole, well-formed bundle. Unknown fields are ignored.</summary>
    internal sealed class Bundle
    {
        public const int Format = 1;

        /// <summary>The JSON, on one line.</summary>
        public readonly string Text;
        public readonly int Release;
        public readonly List<Profile> Profiles = new List<Profile>();

        /// <summary>Throws a FormatException that says what is wrong with the text.</summary>
        public Bundle(string text, string project)
        {
            var bundle = new Fields(Json.Parse(text));
            double format = bundle.Number("format");
            if (format != Format) throw new FormatException($"its format is {format}, and this client reads {Format}");
            string owner = bundle.Text("project");
            if (owner != project) throw new FormatException($"it belongs to the project {owner}, not {project}");

            Text = text.Replace('\r', ' ').Replace('\n', ' '); // valid JSON breaks lines only between values
            Release = bundle.Whole("release");
            foreach (object entry in bundle.List<object>("jumps")) Add(new JumpProfile(new Fields(entry)));
            foreach (object entry in bundle.List<object>("projectiles")) Add(new ProjectileProfile(new Fields(entry)));
        }

        public Profile Find(Type kind, string name) =>
            Profiles.Find(each => each.GetType() == kind && each.Name == name);

        void Add(Profile profile)
        {
            if (profile.V0 <= 0 || profile.Loop.Substeps < 1) throw new FormatException($"{profile.Name} cannot move");
            Profiles.Add(profile);
        }
    }
}
