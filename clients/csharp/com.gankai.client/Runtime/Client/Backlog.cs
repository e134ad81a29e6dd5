#nullable enable
using System;
using System.Collections.Generic;

namespace Gankai
{
    /// <summary>Events or rejections that wait for an observation to carry them.</summary>
    sealed class Backlog<T>
    {
        /// <summary>Well within the server's limits on one message. The rest go with the next.</summary>
        const int PerObservation = 2_000;
        public const int Limit = 100_000;

        readonly List<T> waiting = new();

        /// <summary>False if the oldest had to go to make room.</summary>
        public bool Add(IEnumerable<T>? items)
        {
            if (items != null) waiting.AddRange(items);
            if (waiting.Count <= Limit) return true;
            waiting.RemoveRange(0, waiting.Count - Limit + PerObservation);
            return false;
        }

        public void PutBack(List<T>? items)
        {
            if (items != null) waiting.InsertRange(0, items);
        }

        public List<T>? Take()
        {
            if (waiting.Count == 0) return null;
            var taken = waiting.GetRange(0, Math.Min(waiting.Count, PerObservation));
            waiting.RemoveRange(0, taken.Count);
            return taken;
        }
    }
}
