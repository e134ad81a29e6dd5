using Gankai;
using Switchback.Rules;

namespace Switchback.Bots;

/// <summary>Switchback's rules in gankai's words, still in metres.</summary>
static class Describing
{
    /// <summary>Ticks from one observation to the next. The bots decide only five times a second.</summary>
    public const int Every = 3;

    public static Description Game() => new()
    {
        Name = "Switchback",
        Tick = World.Seconds(Every),
        Actions = new() { Delay = World.Seconds(Input.Delay) },
        Map = Map(),
        Heroes = Breeds.Heroes.ToDictionary(breed => breed.Id, Hero),
        Units = Breeds.Others.ToDictionary(breed => breed.Id, Sheet<UnitSheet>),
        Skills = Breeds.Heroes.SelectMany(breed => breed.Skills).ToDictionary(skill => skill.Id, Sheet),
        Items = Breeds.Wares.ToDictionary(
            ware => ware.Id, ware => new ItemSheet { Price = ware.Price, Stats = Stats(ware.Gifts) }),
        Shop = new() { Slots = Rules.Hero.Pockets, Resale = Input.Resale },
        Recall = Input.GoingHome,
        Victory = Victory.Core,
        Protection = Protection.Lanes,
        Respawn = new() { Base = World.AwayFor + World.AwayPerLevel, PerLevel = World.AwayPerLevel },
        Regeneration = new() { Fountain = World.CampMending - World.Mending },
        Economy = new() { Income = World.Wage },
        Respawns = true,
        Fog = true,
    };

    public static Team ToTeam(this Side side) => side == Side.West ? Team.Blue : Team.Red;

    public static Kind ToKind(this Breed breed) => breed.Class switch
    {
        Class.Hero => Kind.Hero,
        Class.Porter => Kind.Minion,
        Class.Hound => Kind.Summon,
        Class.Turret => Kind.Tower,
        _ => Kind.Core,
    };

    /// <summary>The cliffs stay in the game. The bots get the waypoints, and what each path costs to walk.</summary>
    static Map Map() => new()
    {
        Name = "gorge",
        TeamSize = Breeds.Heroes.Length,
        Lanes = [new() { Name = "road", Points = [.. Gorge.Waypoints.Select(Point)] }],
        Waypoints = [.. Gorge.Waypoints.Select(Point)],
        Links = [.. Gorge.Paths.Select(path => new Link { A = path.A, B = path.B, Cost = path.Cost })],
        Fountains =
        [
            .. from side in Enum.GetValues<Side>()
               select new Fountain { Team = side.ToTeam(), At = Point(side.Camp()), Radius = Gorge.CampRadius },
        ],
        Structures =
        [
            .. from side in Enum.GetValues<Side>()
               from one in Gorge.Buildings
               select new Structure
               {
                   Kind = one.Breed.ToKind(), Team = side.ToTeam(), At = Point(side.Turned(one.At)),
                   Unit = one.Breed.Id, Lane = one.Breed == Breeds.Turret ? "road" : null,
               },
        ],
    };

    static double[] Point(Vec at) => [at.X, at.Y];

    static Stats Stats(Gifts gifts) => new()
    {
        Health = gifts.Health, AttackDamage = gifts.Damage, AbilityPower = gifts.Craft,
        Armour = gifts.Plating, MagicResist = gifts.Plating,
    };

    static T Sheet<T>(Breed breed) where T : UnitSheet, new()
    {
        var stats = Stats(breed.Start);
        (stats.MoveSpeed, stats.AttackRange) = (breed.Speed, breed.Reach);
        stats.AttackSpeed = 1 / World.Seconds(breed.Swing);
        return new()
        {
            Kind = breed.ToKind(), Stats = stats, Growth = Stats(breed.Growth), Radius = breed.Radius,
            Sight = Body.Sight, Windup = World.Seconds(Conduct.Windup), ProjectileSpeed = breed.MissileSpeed,
            Gold = breed.Bounty, Experience = breed.Bounty,
        };
    }

    static HeroSheet Hero(Breed breed)
    {
        var sheet = Sheet<HeroSheet>(breed);
        sheet.Role = breed == Breeds.Bargeman ? Role.Tank : breed == Breeds.Kenneler ? Role.Marksman : Role.Mage;
        sheet.Skills = [.. breed.Skills.Select(skill => skill.Id)];
        sheet.Stats!.HealthRegen = breed.Start.Health * World.Mending;
        return sheet;
    }

    static SkillSheet Sheet(Skill skill) => new()
    {
        Targeting = skill.Aim switch
        {
            Aim.Self => Targeting.Self,
            Aim.Ground => Targeting.Point,
            Aim.Line => Targeting.Direction,
            _ => Targeting.Unit,
        },
        Hits = skill.Aim switch { Aim.Friend => Hits.Allies, Aim.Foe => Hits.EnemyHeroes, _ => Hits.Enemies },
        Range = skill.Range, Radius = skill.Radius, CastTime = skill.Windup, Delay = skill.Fuse,
        Cooldown = [skill.Cooldown],
        ProjectileSpeed = skill.Aim == Aim.Line ? skill.Speed : null,
        DashSpeed = skill == Skill.Scramble ? skill.Speed : null,
        Effects = Effects(skill),
        // No effect calls a hound or repeats past wounds, so these two say only what they are for.
        Purposes = skill == Skill.Whistle ? [Purpose.Poke] : skill == Skill.Tally ? [Purpose.Finish] : null,
    };

    static Effect[] Effects(Skill skill)
    {
        Effect Sized(EffectKind kind) => new() { Kind = kind, Amount = [skill.Base], PowerRatio = skill.PerCraft };
        var damage = Sized(EffectKind.Damage);
        var shield = Sized(EffectKind.Shield);
        (shield.On, shield.Duration) = (Recipient.Self, [skill.Lasts]);
        if (skill == Skill.Boathook) return [damage, new() { Kind = EffectKind.Push, Amount = [-Skill.Pull] }];
        if (skill == Skill.BowWave) return [damage, new() { Kind = EffectKind.Stun, Duration = [skill.Lasts] }];
        if (skill == Skill.SlingStone)
            return [damage, new() { Kind = EffectKind.Slow, Amount = [Skill.Slow], Duration = [skill.Lasts] }];
        if (skill == Skill.TarPot) return [damage];
        if (skill == Skill.Tarpaulin) return [shield];
        return skill == Skill.Poultice ? [Sized(EffectKind.Heal)] : [];
    }
}
