using System;
using System.Collections.Generic;
using System.Linq;

namespace Hangtime
{
    /// <summary>The bundles at hand, saved and baked, and which of them answers for a profile.</summary>
    internal sealed class Library
    {
        readonly IStorage storage;
        readonly string key;
        readonly Bundle baked;
        readonly string stamp; // which build this is

        List<Bundle> saved = new List<Bundle>(); // the last good bundle, then older ones with profiles that it dropped
        bool savedByThisBuild;

        public Library(string project, Bundle baked, string build, IStorage storage, string address)
        {
            this.baked = baked;
            this.storage = storage;
            key = "hangtime-" + Fingerprint(address);
            stamp = Fingerprint(build + "/" + baked?.Text);
            Restore(project);
        }

        /// <summary>Of the last good bundle; empty if this build has saved none.</summary>
        public string ETag { get; private set; } = "";

        /// <summary>The server has vouched for the last good bundle since the game started.</summary>
        public bool Confirmed { get; set; }

        /// <summary>A copy of the best profile of this name, or null.</summary>
        public T Find<T>(string name) where T : Profile
        {
            // Release numbers cannot rank the two, because a rollback lowers them.
            // What counts is which build saved the copy.
            var ranked = new List<Bundle>(saved);
            if (baked != null) ranked.Insert(savedByThisBuild ? ranked.Count : 0, baked);
            Bundle best = ranked.Find(bundle => bundle.Find(typeof(T), name) != null);
            if (best == null) return null;
            Source source = best == baked ? Source.Baked : Confirmed && best == saved[0] ? Source.Server : Source.Saved;
            return (T)best.Find(typeof(T), name).CopyFrom(source, best.Release);
        }

        /// <summary>Makes this the last good bundle, and says whether it differs from the one before.</summary>
        public bool Accept(Bundle bundle, string etag)
        {
            List<Bundle> before = savedByThisBuild ? saved : new List<Bundle>();
            saved = new List<Bundle> { bundle };
            foreach (Bundle old in before)
            {
                // This build may need what a later release dropped. Keep that, but nothing that a rollback withdrew.
                if (old.Release < bundle.Release && !old.Profiles.All(IsSaved)) saved.Add(old);
            }
            savedByThisBuild = true;
            ETag = etag ?? "";
            Save();
            return bundle.Text != before.FirstOrDefault()?.Text;
        }

        bool IsSaved(Profile profile) => saved.Any(bundle => bundle.Find(profile.GetType(), profile.Name) != null);

        // The saved copy is lines of text: the stamp, the ETag, and then one for each bundle.
        void Save()
        {
            try
            {
                var lines = new[] { stamp, ETag }.Concat(saved.Select(bundle => bundle.Text));
                storage?.Write(key, string.Join("\n", lines));
            }
            catch (Exception)
            {
                // Storage is blocked or full: this run still has the new bundle.
            }
        }

        void Restore(string project)
        {
            try
            {
                string[] lines = (storage?.Read(key) ?? "").Split('\n');
                saved = lines.Skip(2).Select(line => new Bundle(line, project)).ToList();
                savedByThisBuild = saved.Count > 0 && lines[0] == stamp;
                if (savedByThisBuild && lines[1].All(letter => letter >= ' ' && letter <= '~')) ETag = lines[1];
            }
            catch (Exception)
            {
                // Storage is blocked or damaged: start without a saved copy.
            }
        }

        // 64-bit FNV-1a. Unlike GetHashCode, it is the same in every run.
        static string Fingerprint(string text)
        {
            ulong hash = 14695981039346656037;
            foreach (char letter in text) hash = unchecked((hash ^ letter) * 1099511628211);
            return hash.ToString("x16");
        }
    }
}
