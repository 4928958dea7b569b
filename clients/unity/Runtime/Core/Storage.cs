using System.IO;

namespace Hangtime
{
    /// <summary>Where the last good copy is kept. The client survives any exception from either method.</summary>
    public interface IStorage
    {
        /// <summary>What was written under `key`, or null.</summary>
        string Read(string key);

        void Write(string key, string text);
    }

    /// <summary>A file for each key. A write that is cut short leaves the old file whole.</summary>
    public sealed class FolderStorage : IStorage
    {
        readonly string folder;

        public FolderStorage(string folder) { this.folder = folder; }

        public string Read(string key)
        {
            string path = Path.Combine(folder, key);
            return File.Exists(path) ? File.ReadAllText(path) : null;
        }

        public void Write(string key, string text)
        {
            string path = Path.Combine(folder, key), unfinished = path + ".tmp";
            Directory.CreateDirectory(folder);
            File.WriteAllText(unfinished, text);
            if (File.Exists(path)) File.Replace(unfinished, path, null);
            else File.Move(unfinished, path);
        }
    }
}
