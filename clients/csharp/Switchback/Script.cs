using Switchback.Rules;

namespace Switchback;

/// <summary>The game's own opponent. It has a player's fog and input delay, and decides every 0.3 s.</summary>
sealed class Script(World world, Side side) : IPlayer
{
    const int ThinksEvery = 9;
    const double Near = 11, LeavesAt = 0.3, ComesBackAt = 0.9;
    /// <summary>Our strength over theirs, above which it attacks and below which it gives ground.</summary>
    const double Brave = 1.15, Afraid = 0.7;

    static readonly Dictionary<Breed, string[]> Builds = new()
    {
        [Breeds.Bargeman] = ["oilskin", "boiler_plate", "gaff", "boiler_plate"],
        [Breeds.Kenneler] = ["flint", "gaff", "gaff", "boiler_plate"],
        [Breeds.Reckoner] = ["tide_table", "ledger", "ledger", "boiler_plate"],
    };

    readonly HashSet<Hero> leaving = [];

    public void Play(Schedule schedule)
    {
        if (world.Tick % ThinksEvery != 0) return;
        foreach (var hero in world.Heroes.Where(hero => hero.Side == side))
            if ((Shop(hero) ?? (hero.Alive ? Decide(hero) : null)) is { } input)
                schedule.Add(world.Tick + Input.Delay, input);
    }

    static Input? Shop(Hero me)
    {
        var next = Builds[me.Breed].ElementAtOrDefault(me.Wares.Count);
        var affords = Breeds.Wares.Any(ware => ware.Id == next && ware.Price <= me.Coins);
        return affords && (me.InCamp || !me.Alive) ? new(me.Id, Act.Buy, Name: next!) : null;
    }

    Input Decide(Hero me)
    {
        var foes = world.Bodies.Where(body => me.CanHurt(body) && me.Gap(body) < Near).ToList();
        var rivals = foes.OfType<Hero>().ToList();
        var friends = world.Heroes.Where(hero => hero.Side == side && hero.Alive && me.Gap(hero) < Near).ToList();
        if (me.Share < LeavesAt) leaving.Add(me);
        if (me.Share > ComesBackAt) leaving.Remove(me);
        if (Protect(me, friends, rivals) is { } protection) return protection;
        if (leaving.Contains(me))
            return foes.Count > 0 || me.At.To(side.Camp()) < 25 ? FallBack(me) : new(me.Id, Act.GoHome);
        if (foes.Any(foe => foe.Breed == Breeds.Turret && foe.Target == me)) return FallBack(me);

        var victim = rivals.Where(rival => !UnderFire(rival.At)).MinBy(rival => rival.Health / rival.Exposure);
        if (victim != null && !UnderFire(me.At) && Strike(me, victim) is { } skill) return skill;
        var odds = Strength(friends) / Strength(rivals) * (Sheltered(me) ? 2 : 1);
        if (odds < Afraid) return FallBack(me);
        if (victim != null && !UnderFire(me.At) && (odds > Brave || victim.Share < LeavesAt || me.Reaches(victim)))
            return Attack(me, victim);
        return Push(me, foes);
    }

    Input? Protect(Hero me, List<Hero> friends, List<Hero> rivals)
    {
        var patient = friends.Where(friend => me.Gap(friend) < Skill.Poultice.Range).MinBy(friend => friend.Share)!;
        if (Ready(me, Skill.Poultice) && patient.Share < 0.7 && me.HomeAt == null)
            return Cast(me, Skill.Poultice, patient);
        if (Ready(me, Skill.Tarpaulin) && me.RecentWounds > 0.1 * me.Gifts.Health) return Cast(me, Skill.Tarpaulin, me);
        if (Ready(me, Skill.BowWave) && rivals.Any(rival => me.Gap(rival) < Skill.BowWave.Radius - 1))
            return Cast(me, Skill.BowWave, me);
        if (Ready(me, Skill.Scramble) && me.Share < 0.5 && rivals.Any(rival => me.Gap(rival) < 5))
            return new(me.Id, Act.Cast, Gorge.Steer(me.At, side.Camp()), Name: Skill.Scramble.Id);
        return null;
    }

    Input? Strike(Hero me, Hero victim)
    {
        foreach (var skill in me.Breed.Skills)
        {
            if (!Ready(me, skill) || me.Gap(victim) > skill.Range - 1) continue;
            var worthIt = skill == Skill.Tally
                ? victim.RecentWounds > Math.Min(victim.Health, 0.3 * victim.Gifts.Health)
                : skill == Skill.Whistle || skill == Skill.TarPot || skill.Aim == Aim.Line && !Screened(me, victim);
            if (worthIt) return Cast(me, skill, victim);
        }
        return null;
    }

    /// <summary>Takes last hits, then buildings behind porters, then clears the wave, then follows ours.</summary>
    Input Push(Hero me, List<Body> foes)
    {
        var prey = foes.Where(foe => foe is Porter or Hound && !UnderFire(foe.At.Towards(me.At, me.Breed.Reach)))
            .MinBy(foe => foe.Health);
        if (prey != null && prey.Health < 1.5 * me.Gifts.Damage) return Attack(me, prey);
        var wave = world.Bodies.OfType<Porter>().Where(porter => porter.Side == side).ToList();
        if (foes.Find(foe => foe.IsBuilding) is { } building
            && (building.Breed == Breeds.Sluice || wave.Count(building.Reaches) >= 2))
            return Attack(me, building);
        if (prey != null) return Attack(me, prey);
        var invader = world.Bodies.Find(foe => me.CanHurt(foe) && !foe.IsBuilding && Sheltered(foe));
        if (invader != null) return new(me.Id, Act.Walk, invader.At);
        var front = wave.MaxBy(porter => (porter.Waypoint, side.Turned(porter.At).X));
        if (front == null) return FallBack(me);
        var post = front.At.Along(side.Turned(Gorge.Waypoints[front.Waypoint - 1]), 3);
        return UnderFire(me.At) && wave.Count(porter => UnderFire(porter.At)) < 2
            ? FallBack(me)
            : new(me.Id, Act.Walk, post);
    }

    static double Strength(List<Hero> heroes) =>
        Math.Sqrt(heroes.Sum(hero => hero.Health / hero.Exposure) * heroes.Sum(hero => hero.Gifts.Damage));

    bool UnderFire(Vec at) => world.Bodies.Exists(body =>
        body.Breed == Breeds.Turret && body.Side != side && body.At.To(at) < body.Breed.Reach + 1);

    bool Sheltered(Body body) => world.Bodies.Exists(ours =>
        ours.IsBuilding && ours.Side == side && ours.Gap(body) < Breeds.Turret.Reach - 2);

    bool Screened(Hero me, Hero victim) => world.Bodies.Exists(body =>
        body is Porter && body.Side != side && body.At.To(body.At.NearestOn(me.At, victim.At)) < 1);

    bool Ready(Hero me, Skill skill) => me.ReadyAt.TryGetValue(skill, out var tick) && tick <= world.Tick;

    /// <summary>Aims where the target will be in half a second.</summary>
    static Input Cast(Hero me, Skill skill, Body on) =>
        new(me.Id, Act.Cast, on.At + on.Step * (World.Rate / 2), on.Id, skill.Id);

    static Input Attack(Hero me, Body target) => new(me.Id, Act.Attack, Target: target.Id);

    Input FallBack(Hero me) => new(me.Id, Act.Walk, side.Camp());
}
