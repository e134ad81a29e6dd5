namespace Switchback.Rules;

enum What { Hurt, Died, Cast, Returned, WentHome }

sealed record Happening(What What, Body Who, Body? Whom = null, double Amount = 0, Skill? Skill = null);

/// <summary>The whole simulation. The same seed and inputs give the same match.</summary>
sealed class World
{
    /// <summary>Ticks a second.</summary>
    public const int Rate = 30;
    /// <summary>The share of its health that a hero regains each second, on the road and in camp.</summary>
    public const double Mending = 0.004, CampMending = 0.12;
    public const double AwayFor = 7, AwayPerLevel = 3, Wage = 2.5;

    const double LearnsWithin = 14;
    const int WaveEvery = 22 * Rate;

    public readonly Hero[] Heroes;
    public readonly List<Body> Bodies = [];
    public readonly List<Missile> Missiles = [];
    /// <summary>Of the last tick, as is <see cref="Outcomes"/>.</summary>
    public readonly List<Happening> News = [];
    public readonly List<(Input Input, Snag? Snag)> Outcomes = [];

    ulong luck;
    int nextId;

    public World(int seed)
    {
        luck = (ulong)seed;
        foreach (var side in Enum.GetValues<Side>())
            for (var at = 0; at < Breeds.Heroes.Length; at++)
                Add(id => new Hero(id, Breeds.Heroes[at], side, side.Camp() + side.Turned(new(0, 2 * at - 2))));
        Heroes = [.. Bodies.Cast<Hero>()];
        foreach (var side in Enum.GetValues<Side>())
        {
            Body? guard = null;
            foreach (var (breed, at) in Gorge.Buildings)
                guard = Add(id => new Body(id, breed, side, side.Turned(at)) { Guard = guard });
        }
        Look();
    }

    public int Tick { get; private set; }
    public bool Over => Bodies.Count(body => body.Breed == Breeds.Sluice) < 2;
    /// <summary>Null while both sluices stand, and if both fall in one tick.</summary>
    public Side? Winner => Over ? Bodies.Find(body => body.Breed == Breeds.Sluice)?.Side : null;

    public static double Seconds(int ticks) => (double)ticks / Rate;
    public static int Ticks(double seconds) => (int)Math.Round(seconds * Rate);
    public int After(double seconds) => Tick + Ticks(seconds);

    public void Step(IEnumerable<Input> inputs)
    {
        News.Clear();
        Outcomes.Clear();
        foreach (var input in inputs) Outcomes.Add((input, input.Apply(this)));
        if (Tick % WaveEvery == 0) SendWaves();
        foreach (var body in Bodies.ToArray())
            if (body.Alive) Conduct.Choose(this, body);
        Missiles.RemoveAll(missile => missile.Fly(this));
        foreach (var body in Bodies)
            if (body.Alive && body.Step + body.Tug != default)
                body.At = Gorge.NearestGround(body.At + body.Step + body.Tug);
        foreach (var body in Bodies)
            if (body.Alive && body.Health <= 0) Bury(body);
        foreach (var hero in Heroes) Tend(hero);
        foreach (var hound in Bodies.OfType<Hound>()) hound.Alive &= hound.Owner.Alive && Tick < hound.LeavesAt;
        Bodies.RemoveAll(body => !body.Alive && body is not Hero);
        Tick++;
        Look();
    }

    public Body Add(Func<int, Body> make)
    {
        Bodies.Add(make(nextId++));
        return Bodies[^1];
    }

    public void Launch(Body owner, Skill? skill, Vec to, Body? target, double size, double flight) =>
        Missiles.Add(new(owner, skill, owner.At, to, target, size, Tick, After(flight)));

    public void Hurt(Body attacker, Body victim, double raw, Skill? skill)
    {
        if (victim.Health <= 0) return;
        var amount = raw * victim.Exposure;
        var shielded = Math.Min(victim.Shield, amount);
        victim.Shield -= shielded;
        victim.Health -= amount - shielded;
        (victim.LastHurtBy, victim.HurtAt) = (attacker, Tick);
        if (victim is Hero hero)
        {
            hero.HomeAt = null;
            hero.Wounds.Enqueue((Tick, amount));
        }
        News.Add(new(What.Hurt, attacker, victim, amount, skill));
    }

    /// <summary>From 0.95 to 1.05. System.Random may change with the runtime, which would split peers.</summary>
    public double Luck()
    {
        luck = luck * 6364136223846793005 + 1442695040888963407;
        return 0.95 + 0.1 * (luck >> 40) / (1 << 24);
    }

    /// <summary>What peers compare to see that they are still in step.</summary>
    public string Checksum()
    {
        var sum = luck;
        foreach (var body in Bodies)
            foreach (var number in (double[])[body.Id, body.At.X, body.At.Y, body.Health])
                sum = (ulong.RotateLeft(sum, 7) ^ BitConverter.DoubleToUInt64Bits(number)) * 1099511628211;
        return sum.ToString("x16");
    }

    void SendWaves()
    {
        Vec[] files = [new(1, -1.5), new(1, 0), new(1, 1.5), new(-1, -1), new(-1, 1)];
        foreach (var side in Enum.GetValues<Side>())
            foreach (var file in files)
            {
                var breed = file.X > 0 ? Breeds.Porter : Breeds.Pelter;
                var at = side.Turned(Gorge.Buildings[^1].At + file);
                Add(id => new Porter(id, breed, side, at, Tick / (60 * Rate), side.Turned(file)));
            }
    }

    void Bury(Body body)
    {
        (body.Alive, body.Health, body.Step) = (false, 0, default);
        News.Add(new(What.Died, body.LastHurtBy!, body));
        var killer = body.LastHurtBy as Hero ?? (body.LastHurtBy as Hound)?.Owner;
        if (killer != null && body is Porter) killer.LastHits++;
        if (killer != null && body is Hero) killer.Kills++;
        foreach (var foe in Heroes.Where(hero => hero.Side != body.Side))
        {
            var near = foe.Alive && foe.At.To(body.At) <= LearnsWithin;
            if (near) foe.Experience += body.Breed.Bounty;
            if (foe == killer || body.IsBuilding) Pay(foe, body.Breed.Bounty);
            else if (near && body is Hero) Pay(foe, body.Breed.Bounty / 3);
        }
        if (body is not Hero dead) return;
        dead.Halt();
        dead.Deaths++;
        (dead.Casting, dead.ScramblingTo, dead.ReturnsAt) = (null, null, After(AwayFor + AwayPerLevel * dead.Level));
    }

    static void Pay(Hero hero, double coins) => (hero.Coins, hero.Earned) = (hero.Coins + coins, hero.Earned + coins);

    void Tend(Hero hero)
    {
        Pay(hero, Wage / Rate);
        if (Tick >= hero.ShieldedUntil) hero.Shield = 0;
        while (hero.Wounds.TryPeek(out var wound) && wound.Tick < After(-Skill.Tally.Lasts)) hero.Wounds.Dequeue();
        if (hero.Level < Hero.TopLevel && hero.Experience >= hero.NextLevel)
        {
            hero.Experience -= hero.NextLevel;
            hero.Level++;
            hero.Refit();
        }
        if (hero.Alive ? Tick >= hero.HomeAt : Tick >= hero.ReturnsAt)
        {
            News.Add(new(hero.Alive ? What.WentHome : What.Returned, hero));
            if (!hero.Alive) (hero.Alive, hero.Health) = (true, hero.Gifts.Health);
            (hero.At, hero.HomeAt) = (hero.Side.Camp(), null);
        }
        if (!hero.Alive) return;
        var mended = hero.Gifts.Health * (hero.InCamp ? CampMending : Mending) / Rate;
        hero.Health = Math.Min(hero.Gifts.Health, hero.Health + mended);
    }

    /// <summary>Fog hides whatever no foe is near, except buildings.</summary>
    void Look()
    {
        foreach (var body in Bodies)
        {
            body.SeenByFoes = body.IsBuilding;
            foreach (var foe in Bodies)
                body.SeenByFoes |= body.Alive && foe.Alive && foe.Side != body.Side && foe.At.To(body.At) <= Body.Sight;
        }
    }
}
