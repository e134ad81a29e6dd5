namespace Switchback.Rules;

enum Side { West, East }

/// <summary>A stretch of ground between two waypoints. Off the paths there is only cliff.</summary>
sealed record Path(int A, int B, double HalfWidth, double Pace)
{
    public Vec Nearest(Vec at) => at.NearestOn(Gorge.Waypoints[A], Gorge.Waypoints[B]);
    public bool Holds(Vec at) => at.To(Nearest(at)) <= HalfWidth + 1e-6;
    public double Cost => Gorge.Waypoints[A].To(Gorge.Waypoints[B]) / Pace;
}

/// <summary>The map: a winding road, and two fords that cut its bends. East is West turned half round.</summary>
static class Gorge
{
    public const double CampRadius = 4;

    /// <summary>The road, from West's camp to East's.</summary>
    public static readonly Vec[] Waypoints =
    [
        new(-54, 0), new(-36, 0), new(-24, -16), new(-10, -12), new(0, 0),
        new(10, 12), new(24, 16), new(36, 0), new(54, 0),
    ];

    public static readonly Path[] Paths =
    [
        .. Enumerable.Range(0, 8).Select(at => new Path(at, at + 1, HalfWidth: 5, Pace: 1)),
        new(1, 4, HalfWidth: 1.5, Pace: 0.8),
        new(4, 7, HalfWidth: 1.5, Pace: 0.8),
    ];

    /// <summary>West's buildings, in the order in which they must fall.</summary>
    public static readonly (Breed Breed, Vec At)[] Buildings =
        [(Breeds.Turret, new(-12, -12.5)), (Breeds.Turret, new(-33, -4)), (Breeds.Sluice, new(-44, 0))];

    static readonly double[,] Costs = CheapestCosts();

    public static Side Other(this Side side) => side == Side.West ? Side.East : Side.West;
    public static Vec Turned(this Side side, Vec west) => side == Side.West ? west : west * -1;
    public static Vec Camp(this Side side) => side.Turned(Waypoints[0]);

    public static double PaceAt(Vec at) => Array.Find(Paths, path => path.Holds(at))?.Pace ?? 1;

    public static Vec NearestGround(Vec at)
    {
        if (Array.Exists(Paths, path => path.Holds(at))) return at;
        return Paths.Select(path => path.Nearest(at).Towards(at, path.HalfWidth)).MinBy(at.To);
    }

    /// <summary>Where to head for next. Both places must be on the ground.</summary>
    public static Vec Steer(Vec from, Vec to)
    {
        var (best, least) = (to, double.MaxValue);
        foreach (var first in Paths)
        {
            if (!first.Holds(from)) continue;
            if (first.Holds(to)) return to;
            foreach (var last in Paths)
            {
                if (!last.Holds(to)) continue;
                foreach (var a in (ReadOnlySpan<int>)[first.A, first.B])
                foreach (var b in (ReadOnlySpan<int>)[last.A, last.B])
                {
                    var cost = from.To(Waypoints[a]) / first.Pace + Costs[a, b] + to.To(Waypoints[b]) / last.Pace;
                    var reached = from.To(Waypoints[a]) < 1;
                    if (!reached && cost < least) (best, least) = (Waypoints[a], cost);
                }
            }
        }
        return best;
    }

    static double[,] CheapestCosts()
    {
        var all = Enumerable.Range(0, Waypoints.Length).ToArray();
        var costs = new double[all.Length, all.Length];
        foreach (var a in all) foreach (var b in all) costs[a, b] = a == b ? 0 : double.PositiveInfinity;
        foreach (var path in Paths) costs[path.A, path.B] = costs[path.B, path.A] = path.Cost;
        foreach (var via in all) foreach (var a in all) foreach (var b in all)
            costs[a, b] = Math.Min(costs[a, b], costs[a, via] + costs[via, b]);
        return costs;
    }
}
