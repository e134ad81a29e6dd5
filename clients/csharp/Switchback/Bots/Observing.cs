using Gankai;
using Switchback.Rules;
using static Switchback.Rules.World;

namespace Switchback.Bots;

/// <summary>What one side may know, copied out of the world: the client reads it later, on another thread.</summary>
sealed class Observing(World world, Side side)
{
    List<GameEvent> events = [];

    /// <summary>Call it after every tick, since an observation carries the events of three.</summary>
    public void Listen()
    {
        foreach (var news in world.News)
        {
            var announced = news is { What: What.Died, Whom: Hero };
            if (!announced && !(news.What == What.Cast ? news.Who : news.Whom ?? news.Who).KnownTo(side)) continue;
            events.Add(new()
            {
                Kind = news.What switch
                {
                    What.Hurt => EventKind.Damage,
                    What.Died => EventKind.Death,
                    What.Cast => EventKind.Cast,
                    What.Returned => EventKind.Respawn,
                    _ => EventKind.Recall,
                },
                Time = Seconds(world.Tick), Source = Id(news.Who), Target = announced ? news.Whom!.Id : Id(news.Whom),
                Amount = news.What == What.Hurt ? Round(news.Amount) : null, Name = news.Skill?.Id,
            });
        }
    }

    public Observation Observe()
    {
        var observation = new Observation
        {
            Time = Seconds(world.Tick),
            Units = [.. world.Bodies.Where(body => body.KnownTo(side)).Select(Unit)],
            Players = [.. world.Heroes.Select(Player)],
            Shots = [.. world.Missiles.Where(missile => missile.Owner.KnownTo(side)).Select(Shot)],
            Events = events,
        };
        events = [];
        return observation;
    }

    /// <summary>Centimetres are enough, and short numbers are quicker to write and read.</summary>
    static double Round(double number) => Math.Round(number, 2);

    long Id(Body? body) => body == null ? Ids.Nobody : body.KnownTo(side) ? body.Id : Ids.Unknown;

    /// <summary>Whatever never changes is left to the sheets.</summary>
    Unit Unit(Body body) => new()
    {
        Id = body.Id, Kind = body.Breed.ToKind(), Team = body.Side.ToTeam(), Name = body.Breed.Id,
        X = Round(body.At.X), Y = Round(body.At.Y), Vx = Round(body.Step.X * Rate), Vy = Round(body.Step.Y * Rate),
        Hp = Math.Ceiling(body.Health), MaxHp = Math.Ceiling(body.Gifts.Health),
        Shield = body.Shield > 0 ? Round(body.Shield) : null,
        MoveSpeed = body is Hero ? Round(body.Speed(world.Tick)) : null,
        AttackDamage = body.Gifts.Damage,
        PhysicalResist = Round(1 - body.Exposure), MagicResist = Round(1 - body.Exposure),
        Target = Id(body.Target), StrikesAt = Round(Seconds(body.StrikesAt ?? body.RestedAt + Conduct.Windup)),
        Owner = (body as Hound)?.Owner.Id,
        Statuses = Statuses(body),
        Hero = body is Hero hero ? State(hero) : null,
    };

    List<Status>? Statuses(Body body)
    {
        List<Status> all = [];
        if (body.Guarded) all.Add(new() { Kind = StatusKind.Invulnerable });
        if (world.Tick < body.StunnedUntil)
            all.Add(new() { Kind = StatusKind.Stun, Until = Seconds(body.StunnedUntil) });
        if (world.Tick < body.SlowedUntil)
            all.Add(new() { Kind = StatusKind.Slow, Until = Seconds(body.SlowedUntil), Amount = Skill.Slow });
        return all.Count > 0 ? all : null;
    }

    HeroState State(Hero hero) => new()
    {
        Level = hero.Level, AbilityPower = hero.Gifts.Craft, Items = [.. hero.Wares.Select(ware => ware.Id)],
        Gold = hero.Side == side ? Math.Floor(hero.Coins) : null,
        Abilities = hero.Side == side ? [.. hero.Breed.Skills.Select(skill => Ability(hero, skill))] : null,
        Activity = !hero.Alive ? Activity.Dead
            : world.Tick < hero.StunnedUntil ? Activity.Stunned
            : hero.Casting != null ? Activity.Casting
            : hero.ScramblingTo != null ? Activity.Dashing
            : hero.HomeAt != null ? Activity.Recalling
            : hero.Step != default ? Activity.Moving
            : hero.Target != null ? Activity.Attacking
            : Activity.Idle,
    };

    Ability Ability(Hero hero, Skill skill)
    {
        var ability = new Ability { Id = skill.Id, ReadyAt = Seconds(hero.ReadyAt[skill]) };
        if (skill != Skill.Tally) return ability;
        // Only the game can say what a tally is worth now: as much as it would deal to the best victim in range.
        var victims = world.Heroes.Where(foe => hero.CanHurt(foe) && hero.Gap(foe) <= skill.Range);
        ability.Damage = Round(Skill.TallyShare * victims.Select(foe => foe.RecentWounds).DefaultIfEmpty().Max());
        ability.Castable = ability.Damage > 0;
        return ability;
    }

    Player Player(Hero hero) => new()
    {
        Hero = hero.Id, Team = hero.Side.ToTeam(), Name = hero.Breed.Id, Level = hero.Level,
        Kills = hero.Kills, Deaths = hero.Deaths, LastHits = hero.LastHits, RespawnAt = Seconds(hero.ReturnsAt),
        GoldEarned = hero.Side == side ? Math.Floor(hero.Earned) : null,
    };

    Shot Shot(Missile missile)
    {
        var from = missile.Skill?.Aim == Aim.Ground ? missile.To : missile.From;
        return new()
        {
            Team = missile.Owner.Side.ToTeam(), Source = missile.Owner.Id, Target = Id(missile.Target),
            X = Round(from.X), Y = Round(from.Y), ToX = Round(missile.To.X), ToY = Round(missile.To.Y),
            StartedAt = Round(Seconds(missile.Thrown)), LandsAt = Round(Seconds(missile.Lands)),
            Ability = missile.Skill?.Id, Radius = missile.Skill?.Radius, Damage = Round(missile.Size),
        };
    }
}
