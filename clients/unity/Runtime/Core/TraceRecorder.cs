using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Hangtime
{
    /// <summary>Records what any controller does, as a trace for `hangtime fit` and `hangtime verify`.</summary>
    public sealed class TraceRecorder
    {
        static readonly string[] Columns = { "dt", "x", "y", "jump", "move", "dash", "climb" };

        struct Row
        {
            public double Dt, X, Y;
            public bool? Jump, Dash;
            public double? Move, Climb;

            public double?[] Cells() => new[] { Dt, X, Y, Bit(Jump), Move, Bit(Dash), Climb };

            static double? Bit(bool? isDown) => isDown.HasValue ? (isDown.Value ? 1 : 0) : (double?)null;
        }

        readonly Queue<Row> rows;
        readonly int maxFrames;

        /// <summary>It keeps the latest `maxFrames`. Their room is taken now, so a frame allocates nothing.</summary>
        public TraceRecorder(int maxFrames = 20000)
        {
            if (maxFrames < 1)
                throw new ArgumentException($"maxFrames must be a whole number above 0, not {maxFrames}.");
            this.maxFrames = maxFrames;
            rows = new Queue<Row>(maxFrames);
        }

        /// <summary>How many frames it holds.</summary>
        public int Frames => rows.Count;

        /// <summary>
        /// Call once a frame, after the body has moved, with the input read during that frame: whether the `jump` and
        /// `dash` buttons are down, and `move` and `climb` from -1 to 1. A `dt` of 0 is skipped.
        /// </summary>
        public void Record(
            double dt, double x, double y,
            bool? jump = null, double? move = null, bool? dash = null, double? climb = null)
        {
            Loop.CheckSeconds(dt);
            if (dt == 0) return;
            if (rows.Count == maxFrames) rows.Dequeue();
            rows.Enqueue(new Row { Dt = dt, X = x, Y = y, Jump = jump, Move = move, Dash = dash, Climb = climb });
        }

        /// <summary>The columns are dt, x and y, then each of the inputs that every frame gave.</summary>
        public string Csv()
        {
            List<double?[]> table = rows.Select(row => row.Cells()).ToList();
            int[] known = Enumerable.Range(0, Columns.Length).Where(at => table.All(row => row[at].HasValue)).ToArray();
            var text = new StringBuilder(string.Join(",", known.Select(at => Columns[at])) + "\n");
            foreach (double?[] row in table)
                text.Append(string.Join(",", known.Select(at => Digits(row[at].Value)))).Append('\n');
            return text.ToString();
        }

        public void Clear() => rows.Clear();

        // Never the player's culture: in German, 9.81 would be two cells.
        static string Digits(double number) => number.ToString("G17", CultureInfo.InvariantCulture);
    }
}
