#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Gankai
{
    /// <summary>
    /// Finds how each observation differs from the one that was sent before it. It compares with copies of its own,
    /// so it sees a change to an object that the game has used again.
    /// </summary>
    sealed class ChangeTracker
    {
        Dictionary<long, Unit> units = new(), lastUnits = new();
        List<long> order = new(), lastOrder = new();
        List<Player>? players;
        List<Shot>? shots;
        /// <summary>The id of the last observation, or null if changes cannot be based on it.</summary>
        long? since;

        /// <summary>Takes the observation that is about to be sent. Null if it has to go whole.</summary>
        public Changes? Next(Observation now)
        {
            var basis = since;
            since = null;
            var changes = new Changes(now) { Since = basis ?? 0 };
            if (!TrackUnits(now.Units, changes) || !AreDistinct(now.Players)) return null;
            var isSameScoreboard = TrackPlayers(now.Players, changes);
            changes.Shots = now.Shots?.Count > 0 ? now.Shots.ConvertAll(IndexOrWhole) : null;
            shots = Tracking.Copy(now.Shots);
            since = now.Id;
            return basis != null && isSameScoreboard ? changes : null;
        }

        /// <summary>False if the units cannot be told apart by their ids.</summary>
        bool TrackUnits(List<Unit>? now, Changes changes)
        {
            (lastUnits, units, lastOrder, order) = (units, lastUnits, order, lastOrder);
            units.Clear();
            order.Clear();
            if (now == null) return false;
            foreach (var unit in now)
            {
                if (unit == null || units.ContainsKey(unit.Id)) return false;
                if (!lastUnits.TryGetValue(unit.Id, out var kept) || Tracking.Loses(kept, unit))
                    (changes.Added ??= new()).Add(kept = Tracking.Copy(unit));
                else if (Tracking.Update(kept, unit) is { } changed) (changes.Units ??= new()).Add(changed);
                units.Add(unit.Id, kept);
                order.Add(unit.Id);
            }
            // The server keeps the old units in their order, and puts the new ones after them.
            var place = 0;
            foreach (var id in lastOrder)
            {
                if (!units.ContainsKey(id)) (changes.Gone ??= new()).Add(id);
                else if (order[place++] != id) changes.Order ??= new(order);
            }
            return true;
        }

        /// <summary>False if the scoreboard has changed in a way that only a whole observation can say.</summary>
        bool TrackPlayers(List<Player>? now, Changes changes)
        {
            var isSame = players?.Count == now?.Count;
            for (var at = 0; isSame && at < now?.Count; at++)
            {
                var kept = players![at];
                isSame = kept.Hero == now[at].Hero && !Tracking.Loses(kept, now[at]);
                if (isSame && Tracking.Update(kept, now[at]) is { } changed) (changes.Players ??= new()).Add(changed);
            }
            if (!isSame) players = Tracking.Copy(now);
            return isSame;
        }

        static bool AreDistinct(List<Player>? now) =>
            now == null || (!now.Contains(null!) && now.Select(player => player.Hero).Distinct().Count() == now.Count);

        object IndexOrWhole(Shot shot)
        {
            for (var at = 0; at < shots?.Count; at++)
                if (Tracking.Same(shots[at], shot)) return at;
            return shot;
        }
    }
}
