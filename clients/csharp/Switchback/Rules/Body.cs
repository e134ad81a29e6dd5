namespace Switchback.Rules;

/// <summary>Anything with health. Moments are counted in ticks.</summary>
class Body
{
    public const double Sight = 15;

    public Body(int id, Breed breed, Side side, Vec at, int grown = 0)
    {
        (Id, Breed, Side, At, Gifts) = (id, breed, side, at, breed.Start);
        for (var step = 0; step < grown; step++) Gifts += breed.Growth;
        Health = Gifts.Health;
    }

    public readonly int Id;
    public readonly Breed Breed;
    public readonly Side Side;
    public Gifts Gifts;
    public double Health, Shield;
    public Vec At;
    /// <summary>How far it walks in this tick, and how far it is pulled.</summary>
    public Vec Step, Tug;
    public bool Alive = true, SeenByFoes;
    /// <summary>A building cannot be hurt while the one before it stands.</summary>
    public Body? Guard;
    public Body? Target, LastHurtBy;
    public int? StrikesAt;
    public int HurtAt = int.MinValue, RestedAt, StunnedUntil, SlowedUntil, ShieldedUntil;

    public bool IsBuilding => Breed.Class is Class.Turret or Class.Sluice;
    public bool Guarded => Guard is { Alive: true };
    public double Share => Health / Gifts.Health;
    public double Gap(Body other) => At.To(other.At) - other.Breed.Radius;
    public bool Reaches(Body other) => Gap(other) <= Breed.Reach;
    public bool KnownTo(Side side) => side == Side || SeenByFoes;
    public bool CanHurt(Body other) => other.Alive && other.Side != Side && other.SeenByFoes && !other.Guarded;

    public double Speed(int tick) =>
        Breed.Speed * Gorge.PaceAt(At) * (tick < SlowedUntil ? 1 - Skill.Slow : 1);

    /// <summary>The armour formula: each point of plating stops 5% of what got through the last.</summary>
    public double Exposure
    {
        get
        {
            var share = 1.0;
            for (var point = 0; point < Gifts.Plating; point++) share *= 0.95;
            return share;
        }
    }
}

sealed class Porter(int id, Breed breed, Side side, Vec at, int grown, Vec file) : Body(id, breed, side, at, grown)
{
    /// <summary>Its place in the wave, so that porters do not walk in a heap.</summary>
    public readonly Vec File = file;
    public int Waypoint = 1;
}

sealed class Hound(int id, Hero owner, int leavesAt) : Body(id, Breeds.Hound, owner.Side, owner.At, owner.Level - 1)
{
    public readonly Hero Owner = owner;
    public readonly int LeavesAt = leavesAt;
}

sealed class Hero(int id, Breed breed, Side side, Vec at) : Body(id, breed, side, at)
{
    public const int Pockets = 4, TopLevel = 10;

    public int Level = 1, Kills, Deaths, LastHits, ReturnsAt;
    public double Experience, Coins = 400, Earned;
    public readonly List<Ware> Wares = [];
    public readonly Dictionary<Skill, int> ReadyAt = breed.Skills.ToDictionary(skill => skill, _ => 0);
    public readonly Queue<(int Tick, double Amount)> Wounds = new();

    /// <summary>It has at most one of these, or a target.</summary>
    public Vec? Goal;
    public int? HomeAt;
    /// <summary>These two interrupt it for a moment.</summary>
    public (Skill Skill, Vec At, Body? On, int GoesOffAt)? Casting;
    public Vec? ScramblingTo;

    public bool InCamp => At.To(Side.Camp()) <= Gorge.CampRadius;
    public double NextLevel => 140 + 65 * Level;
    public double RecentWounds => Wounds.Sum(wound => wound.Amount);

    public void Halt() => (Goal, HomeAt, Target, StrikesAt) = (null, null, null, null);

    /// <summary>After a change of level or wares. Health keeps its share.</summary>
    public void Refit()
    {
        var share = Share;
        Gifts = Breed.Start;
        for (var level = 1; level < Level; level++) Gifts += Breed.Growth;
        foreach (var ware in Wares) Gifts += ware.Gifts;
        Health = share * Gifts.Health;
    }
}
