namespace Switchback.Rules;

enum Class { Hero, Porter, Hound, Turret, Sluice }

/// <summary>What levels and wares add to.</summary>
readonly record struct Gifts(double Health = 0, double Damage = 0, double Craft = 0, int Plating = 0)
{
    public static Gifts operator +(Gifts a, Gifts b) =>
        new(a.Health + b.Health, a.Damage + b.Damage, a.Craft + b.Craft, a.Plating + b.Plating);
}

/// <summary>A type of body. A hero grows with each level, and a porter with each minute of the match.</summary>
sealed record Breed(string Id, Class Class, Gifts Start, Gifts Growth = default)
{
    public double Radius { get; init; } = 0.5;
    public double Speed { get; init; }
    public double Reach { get; init; }
    /// <summary>Ticks from one attack to the next.</summary>
    public int Swing { get; init; } = 30;
    public double MissileSpeed { get; init; }
    public int Bounty { get; init; }
    public Skill[] Skills { get; init; } = [];
}

sealed record Ware(string Id, int Price, Gifts Gifts);

static class Breeds
{
    public static readonly Breed
        Bargeman = new("bargeman", Class.Hero, new(880, 54, 0, 6), new(105, 5, 10))
        {
            Speed = 4.7, Reach = 1.8, Swing = 36, Bounty = 180,
            Skills = [Skill.Boathook, Skill.Tarpaulin, Skill.BowWave],
        },
        Kenneler = new("kenneler", Class.Hero, new(600, 54, 0, 3), new(70, 6, 10))
        {
            Speed = 4.5, Reach = 6.5, Swing = 33, MissileSpeed = 24, Bounty = 180,
            Skills = [Skill.SlingStone, Skill.Scramble, Skill.Whistle],
        },
        Reckoner = new("reckoner", Class.Hero, new(580, 46, 0, 2), new(65, 3.5, 14))
        {
            Speed = 4.4, Reach = 6, Swing = 39, MissileSpeed = 20, Bounty = 180,
            Skills = [Skill.TarPot, Skill.Poultice, Skill.Tally],
        },
        Porter = new("porter", Class.Porter, new(300, 16), new(25, 4))
        {
            Radius = 0.4, Speed = 3.8, Reach = 1.2, Bounty = 24,
        },
        Pelter = new("pelter", Class.Porter, new(200, 22), new(15, 5))
        {
            Radius = 0.4, Speed = 3.8, Reach = 5, Swing = 42, MissileSpeed = 14, Bounty = 20,
        },
        Hound = new("hound", Class.Hound, new(320, 22), new(35, 3))
        {
            Radius = 0.4, Speed = 5.6, Reach = 1.2, Swing = 24, Bounty = 15,
        },
        Turret = new("turret", Class.Turret, new(1400, 125, 0, 3))
        {
            Radius = 1.2, Reach = 8.5, MissileSpeed = 18, Bounty = 120,
        },
        Sluice = new("sluice", Class.Sluice, new(1500, 0, 0, 3)) { Radius = 2 };

    public static readonly Breed[] Heroes = [Bargeman, Kenneler, Reckoner];
    public static readonly Breed[] Others = [Porter, Pelter, Hound, Turret, Sluice];

    public static readonly Ware[] Wares =
    [
        new("oilskin", 350, new(Health: 170)),
        new("flint", 350, new(Damage: 14)),
        new("tide_table", 350, new(Craft: 35)),
        new("boiler_plate", 750, new(Health: 200, Plating: 3)),
        new("gaff", 750, new(Damage: 32)),
        new("ledger", 750, new(Craft: 80)),
    ];
}
