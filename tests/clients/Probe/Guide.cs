using Gankai;

/// <summary>The first program of docs/csharp.md.</summary>
static class Guide
{
    public static Command FirstCommand(string address)
    {
        var commands = new List<Command>();
        Play(address, Ticks().TakeWhile(_ => commands.Count == 0), commands.Add);
        return commands[0];
    }

    static IEnumerable<double> Ticks()
    {
        for (var tick = 0; tick < 600; tick++)
        {
            yield return tick / 10.0;
            Thread.Sleep(100);
        }
    }

    static void Play(string address, IEnumerable<double> ticks, Action<Command> carryOut)
    {
        // Once: what the game is, in its own units. Whatever you leave out does not exist.
        var lane = new Lane { Name = "mid", Points = new[] { new[] { 0.0, 0 }, new[] { 80.0, 0 } } };
        var stats = new Stats { Health = 600, AttackDamage = 50, AttackSpeed = 1, AttackRange = 5, MoveSpeed = 3.5 };
        var game = new Description
        {
            Tick = 0.1,
            Map = new Map { Lanes = new[] { lane }, TeamSize = 1 },
            Heroes = new() { ["knight"] = new HeroSheet { Stats = stats } },
        };
        var open = new Open { Description = game, Team = Team.Blue };
        using var bots = new BotClient(new Uri(address), open);

        // Each tick. None of these calls waits.
        foreach (var now in ticks)
        {
            foreach (var command in bots.TakeCommands(now)) carryOut(command);
            foreach (var problem in bots.TakeProblems()) Console.Error.WriteLine(problem);
            var observation = new Observation { Time = now };
            observation.Units.Add(new Unit { Id = 0, Kind = Kind.Hero, Team = Team.Blue, X = 30, Y = 0, Hp = 600 });
            observation.Units.Add(new Unit { Id = 1, Kind = Kind.Hero, Team = Team.Red, X = 34, Y = 0, Hp = 40 });
            bots.Send(observation);
        }
    }
}
