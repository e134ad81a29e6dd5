namespace Switchback.Rules;

enum Aim { Self, Friend, Foe, Ground, Line }

/// <summary>A skill's numbers, in metres and seconds. There is no mana and there are no ranks.</summary>
sealed class Skill(string id, Aim aim, double cooldown)
{
    public const double Slow = 0.3, Pull = 4, TallyShare = 0.6;

    public static readonly Skill
        Boathook = new("boathook", Aim.Line, 11) { Range = 9, Radius = 0.5, Speed = 18, Base = 70, PerCraft = 0.6 },
        Tarpaulin = new("tarpaulin", Aim.Self, 12) { Windup = 0, Base = 110, PerCraft = 1.2, Lasts = 3 },
        BowWave = new("bow_wave", Aim.Self, 30) { Radius = 3.5, Base = 90, PerCraft = 0.8, Lasts = 1.2 },
        SlingStone = new("sling_stone", Aim.Line, 7)
        {
            Range = 10, Radius = 0.5, Speed = 22, Base = 75, PerCraft = 0.8, Lasts = 1.5,
        },
        Scramble = new("scramble", Aim.Ground, 12) { Windup = 0, Range = 4.5, Speed = 15 },
        Whistle = new("whistle", Aim.Foe, 30) { Range = 8, Lasts = 12 },
        TarPot = new("tar_pot", Aim.Ground, 7) { Range = 8.5, Radius = 2.4, Fuse = 0.6, Base = 80, PerCraft = 1 },
        Poultice = new("poultice", Aim.Friend, 14) { Range = 7, Base = 70, PerCraft = 0.8 },
        Tally = new("tally", Aim.Foe, 30) { Range = 8, Lasts = 4 };

    public readonly string Id = id;
    public readonly Aim Aim = aim;
    public readonly double Cooldown = cooldown;
    public double Range, Radius, Windup = 0.2, Speed, Fuse, Lasts, Base, PerCraft;

    public double Size(Body caster) => Base + PerCraft * caster.Gifts.Craft;

    public void GoOff(World world, Hero caster, Vec at, Body? on)
    {
        if (this == Tarpaulin)
            (caster.Shield, caster.ShieldedUntil) = (Size(caster), world.After(Lasts));
        else if (this == Scramble)
            caster.ScramblingTo = caster.At.Towards(at, Range);
        else if (this == Whistle)
            world.Add(id => new Hound(id, caster, world.After(Lasts)) { Target = on });
        else if (Aim == Aim.Line)
            world.Launch(caster, this, caster.At.Along(at, Range), null, Size(caster), Range / Speed);
        else if (this == Tally)
            // It deals again a share of whatever hurt its victim in the last few seconds.
            world.Launch(caster, this, on!.At, on, TallyShare * ((Hero)on).RecentWounds, 0);
        else
            world.Launch(caster, this, on?.At ?? caster.At.Towards(at, Range), on, Size(caster), Fuse);
    }

    public void Hit(World world, Missile missile, Body body)
    {
        if (this == Poultice)
        {
            body.Health = Math.Min(body.Gifts.Health, body.Health + missile.Size);
            return;
        }
        world.Hurt(missile.Owner, body, missile.Size, this);
        if (this == SlingStone) body.SlowedUntil = world.After(Lasts);
        if (this == BowWave) body.StunnedUntil = world.After(Lasts);
        if (this == Boathook) body.Tug = body.At.Towards(missile.From, Pull) - body.At;
    }
}

/// <summary>An attack or a skill on its way. One with a target cannot miss.</summary>
sealed record Missile(Body Owner, Skill? Skill, Vec From, Vec To, Body? Target, double Size, int Thrown, int Lands)
{
    /// <summary>Hits whatever it meets in this tick, and says whether it is spent.</summary>
    public bool Fly(World world)
    {
        if (Skill?.Aim == Aim.Line)
        {
            var head = From + (To - From) * ((double)(world.Tick - Thrown) / (Lands - Thrown));
            if (Within(world, head).MinBy(body => body.At.To(From)) is not { } first) return world.Tick >= Lands;
            Skill.Hit(world, this, first);
        }
        else if (world.Tick < Lands) return false;
        else if (Target == null) foreach (var body in Within(world, To)) Skill!.Hit(world, this, body);
        else if (Target.Alive && Skill != null) Skill.Hit(world, this, Target);
        else if (Target.Alive) world.Hurt(Owner, Target, Size, null);
        return true;
    }

    IEnumerable<Body> Within(World world, Vec centre) => world.Bodies.Where(body =>
        body.Alive && body.Side != Owner.Side && !body.IsBuilding
        && body.At.To(centre) <= Skill!.Radius + body.Breed.Radius);
}
