#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Gankai
{
    /// <summary>Keeps every request until it is answered, so that a new connection can carry on from the old.</summary>
    sealed class Outbox
    {
        /// <summary>Requests on their way at once: enough for a long round trip, too few for a backlog.</summary>
        const int Window = 8;

        readonly bool lockstep;
        readonly List<Request> unsent = new(), unanswered = new();
        readonly Backlog<GameEvent> events = new();
        readonly Backlog<Rejection> rejections = new();
        long nextId;
        bool isBasisRefused;

        public Outbox(bool lockstep) => this.lockstep = lockstep;

        public bool ExpectsAnswer => unanswered.Count > 0;

        /// <summary>
        /// Whether the next observation may be based on the last. If the server refuses one, it refuses those that
        /// are based on it too. Lockstep may lose none, so there the last must have had its answer.
        /// </summary>
        public bool HasBasis => !isBasisRefused && !(lockstep && unanswered.Exists(sent => sent is Observation));

        public Request? Unanswered(long? id) => unanswered.Find(sent => sent.Id == id);

        public bool Holds(TaskCompletionSource<string?> answer) =>
            unanswered.Concat(unsent).Any(request => request is Draft held && held.Answer == answer);

        public bool Holds(double time) =>
            unanswered.Concat(unsent).Any(request => request is Observation held && held.Time <= time);

        /// <summary>False if old events had to be dropped.</summary>
        public bool Add(Request original)
        {
            var request = original.Copy();
            unsent.Add(request);
            if (lockstep || request is not Observation observation) return true;
            var fits = events.Add(observation.Events) & rejections.Add(observation.Rejections);
            (observation.Events, observation.Rejections) = (null, null);
            KeepNewestObservation();
            return fits;
        }

        public void Reject(Command command) =>
            rejections.Add(new[] { new Rejection { Command = command, Reason = Refusal.Stale } });

        public Request? Next()
        {
            if (unsent.Count == 0 || unanswered.Count >= Window) return null;
            var request = unsent[0];
            unsent.RemoveAt(0);
            request.Id = nextId++;
            if (request is Observation) isBasisRefused = false;
            if (!lockstep && request is Observation observation)
                (observation.Events, observation.Rejections) = (events.Take(), rejections.Take());
            unanswered.Add(request);
            return request;
        }

        /// <summary>The answer to an observation also covers those that it overtook.</summary>
        public void Answered(long? id)
        {
            var overtakes = Unanswered(id) is Observation;
            unanswered.RemoveAll(sent => sent.Id == id || (overtakes && sent is Observation && sent.Id < id));
        }

        /// <summary>An observation's events go with the next, unless they may be what was wrong with it.</summary>
        public void Refused(long? id, string? field)
        {
            isBasisRefused = true;
            if (!lockstep && field != null && Unanswered(id) is Observation observation
                && !field.StartsWith("events", StringComparison.Ordinal)
                && !field.StartsWith("rejections", StringComparison.Ordinal))
                PutBack(observation);
            unanswered.RemoveAll(sent => sent.Id == id);
        }

        /// <summary>The connection is gone, and nobody knows what of the unanswered arrived.</summary>
        public void Rewind()
        {
            unsent.InsertRange(0, unanswered);
            if (!lockstep)
            {
                foreach (var observation in unanswered.OfType<Observation>().Reverse()) PutBack(observation);
                KeepNewestObservation();
            }
            unanswered.Clear();
        }

        void PutBack(Observation observation)
        {
            events.PutBack(observation.Events);
            rejections.PutBack(observation.Rejections);
            (observation.Events, observation.Rejections) = (null, null);
        }

        void KeepNewestObservation()
        {
            Observation? newest = null;
            var chanceIsReplaced = false;
            for (var at = unsent.Count - 1; at >= 0; at--)
            {
                chanceIsReplaced |= unsent[at] is SetWinChance;
                if (unsent[at] is not Observation observation) continue;
                newest ??= observation;
                newest.Reasons ??= observation.Reasons;
                if (!chanceIsReplaced) newest.WinChance ??= observation.WinChance;
                if (observation != newest) unsent.RemoveAt(at);
            }
        }
    }
}
