namespace Switchback.Rules;

/// <summary>What each body does in a tick. Nobody moves or is hurt until all have chosen.</summary>
static class Conduct
{
    public const int Windup = 8;

    const double Notice = 7, Leash = 12;

    public static void Choose(World world, Body body)
    {
        body.Step = body.Tug = default;
        if (body.Target != null && !body.CanHurt(body.Target)) (body.Target, body.StrikesAt) = (null, null);
        if (world.Tick < body.StunnedUntil) Interrupt(body);
        else if (body is Hero hero) Obey(world, hero);
        else if (body is Porter porter) March(world, porter);
        else if (body is Hound hound) Hunt(world, hound);
        else if (body.Breed.Class == Class.Turret) Watch(world, body);
    }

    static void Interrupt(Body body)
    {
        body.StrikesAt = null;
        if (body is Hero hero) (hero.Casting, hero.ScramblingTo) = (null, null);
    }

    static void Obey(World world, Hero hero)
    {
        if (hero.Casting is var (skill, at, on, goesOffAt))
        {
            if (world.Tick < goesOffAt) return;
            hero.Casting = null;
            skill.GoOff(world, hero, at, on);
        }
        else if (hero.ScramblingTo is { } end)
        {
            var next = hero.At.Towards(end, Skill.Scramble.Speed / World.Rate);
            hero.Step = next - hero.At;
            if (next == end || Gorge.NearestGround(next) != next) hero.ScramblingTo = null;
        }
        else if (hero.Target != null) Attack(world, hero, hero.Target);
        else if (hero.Goal is { } goal && hero.At.To(goal) > 0.01) Walk(world, hero, goal);
        else hero.Goal = null;
    }

    /// <summary>A porter turns on a hero only when there is nothing else to fight.</summary>
    static void March(World world, Porter porter)
    {
        if (porter.StrikesAt == null && (porter.Target is null or Hero || porter.Gap(porter.Target) > Notice))
            porter.Target = Nearest(world, porter, Notice);
        var next = porter.Side.Turned(Gorge.Waypoints[porter.Waypoint]);
        var last = porter.Side.Turned(Gorge.Waypoints[porter.Waypoint - 1]);
        var passed = porter.At.To(last) > next.To(last) || porter.At.To(next + porter.File) < 1;
        if (passed && porter.Waypoint < Gorge.Waypoints.Length - 1) porter.Waypoint++;
        if (porter.Target != null) Attack(world, porter, porter.Target);
        else Walk(world, porter, next + porter.File);
    }

    /// <summary>A hound keeps to its quarry, then takes its owner's, and else comes to heel.</summary>
    static void Hunt(World world, Hound hound)
    {
        var owner = hound.Owner;
        if (hound.Target == null || owner.Gap(hound.Target) > Leash)
            (hound.Target, hound.StrikesAt) = (owner.Target, null);
        if (hound.Target != null) Attack(world, hound, hound.Target);
        else if (hound.Gap(owner) > 1.5) Walk(world, hound, owner.At);
    }

    /// <summary>A turret keeps its target, unless a hero in reach has just hurt one of its own heroes.</summary>
    static void Watch(World world, Body turret)
    {
        if (turret.Target == null || !turret.Reaches(turret.Target))
            (turret.Target, turret.StrikesAt) = (Nearest(world, turret, turret.Breed.Reach), null);
        foreach (var hero in world.Heroes)
            if (turret.Target is not Hero && hero.Side == turret.Side && hero.HurtAt == world.Tick - 1
                && hero.LastHurtBy is Hero bully && turret.CanHurt(bully) && turret.Reaches(bully))
                turret.Target = bully;
        if (turret.Target != null) Attack(world, turret, turret.Target);
    }

    static Body? Nearest(World world, Body body, double within)
    {
        var (best, least) = ((Body?)null, double.MaxValue);
        foreach (var other in world.Bodies)
        {
            if (!body.CanHurt(other) || body.Gap(other) > within) continue;
            var rank = body.Gap(other) + (other is Hero ? within : 0);
            if (rank < least) (best, least) = (other, rank);
        }
        return best;
    }

    static void Attack(World world, Body body, Body target)
    {
        if (world.Tick >= body.StrikesAt)
        {
            var flight = body.Breed.MissileSpeed > 0 ? body.At.To(target.At) / body.Breed.MissileSpeed : 0;
            world.Launch(body, null, target.At, target, body.Gifts.Damage * world.Luck(), flight);
            (body.StrikesAt, body.RestedAt) = (null, world.Tick + body.Breed.Swing - Windup);
        }
        else if (body.StrikesAt != null) return;
        else if (!body.Reaches(target)) Walk(world, body, target.At);
        else if (world.Tick >= body.RestedAt) body.StrikesAt = world.Tick + Windup;
    }

    static void Walk(World world, Body body, Vec goal) =>
        body.Step = body.At.Towards(Gorge.Steer(body.At, goal), body.Speed(world.Tick) / World.Rate) - body.At;
}
