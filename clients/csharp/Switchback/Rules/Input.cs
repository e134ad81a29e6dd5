namespace Switchback.Rules;

enum Act { Halt, Walk, Attack, GoHome, Cast, Buy, Sell }

enum Snag { Dead, Busy, NoSuchThing, BadTarget, TooFar, NotReady, NotInCamp, TooDear, PocketsFull, NotOwned }

/// <summary>One click of a player's. Nothing else enters the world, whoever plays.</summary>
sealed record Input(int Hero, Act Act, Vec At = default, int Target = -1, string Name = "")
{
    /// <summary>Ticks from a click until it takes effect: 100 ms.</summary>
    public const int Delay = 3;
    public const double GoingHome = 5, Resale = 0.6;

    /// <summary>Metres by which a target may have left a skill's range since the click.</summary>
    const double Leeway = 1;

    public Snag? Apply(World world)
    {
        var hero = world.Heroes[Hero];
        if (Act is Act.Buy or Act.Sell) return Trade(hero);
        if (!hero.Alive) return Snag.Dead;
        var target = world.Bodies.Find(body => body.Id == Target);
        if (Act == Act.Cast) return Cast(world, hero, target);
        if (Act == Act.Attack && (target == null || !hero.CanHurt(target))) return Snag.BadTarget;
        if (Act == Act.Attack && hero.Target == target || Act == Act.GoHome && hero.HomeAt != null) return null;
        hero.Halt();
        if (Act == Act.Walk) hero.Goal = Gorge.NearestGround(At);
        if (Act == Act.Attack) hero.Target = target;
        if (Act == Act.GoHome) hero.HomeAt = world.After(GoingHome);
        return null;
    }

    Snag? Cast(World world, Hero hero, Body? target)
    {
        if (Array.Find(hero.Breed.Skills, one => one.Id == Name) is not { } skill) return Snag.NoSuchThing;
        if (world.Tick < hero.ReadyAt[skill]) return Snag.NotReady;
        if (world.Tick < hero.StunnedUntil || hero.Casting != null || hero.ScramblingTo != null) return Snag.Busy;
        if (skill.Aim is not (Aim.Friend or Aim.Foe)) target = null;
        else if (target is not Rules.Hero { Alive: true }) return Snag.BadTarget;
        else if (skill.Aim == Aim.Foe ? !hero.CanHurt(target) : target.Side != hero.Side) return Snag.BadTarget;
        else if (hero.Gap(target) > skill.Range + Leeway) return Snag.TooFar;
        hero.ReadyAt[skill] = world.After(skill.Cooldown);
        (hero.HomeAt, hero.StrikesAt) = (null, null);
        hero.Casting = (skill, At, target, world.After(skill.Windup));
        world.News.Add(new(What.Cast, hero, target, Skill: skill));
        return null;
    }

    Snag? Trade(Hero hero)
    {
        if (Array.Find(Breeds.Wares, one => one.Id == Name) is not { } ware) return Snag.NoSuchThing;
        if (hero.Alive && !hero.InCamp) return Snag.NotInCamp;
        if (Act == Act.Sell)
        {
            if (!hero.Wares.Remove(ware)) return Snag.NotOwned;
            hero.Coins += ware.Price * Resale;
        }
        else
        {
            if (hero.Coins < ware.Price) return Snag.TooDear;
            if (hero.Wares.Count == Rules.Hero.Pockets) return Snag.PocketsFull;
            hero.Coins -= ware.Price;
            hero.Wares.Add(ware);
        }
        hero.Refit();
        return null;
    }
}
