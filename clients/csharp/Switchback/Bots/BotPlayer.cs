using Gankai;
using Switchback.Rules;

namespace Switchback.Bots;

/// <summary>A side played by gankai. Its commands become the same inputs that a player's clicks would.</summary>
sealed class BotPlayer : IPlayer
{
    readonly World world;
    readonly Side side;
    readonly Options options;
    readonly Observing observing;
    readonly BotClient client;
    readonly Dictionary<Input, Command> origins = new(ReferenceEqualityComparer.Instance);
    List<Rejection> rejections = [];
    bool waitsForCommands = true;

    public BotPlayer(World world, Side side, string profile, int seed, Options options, string? described)
    {
        (this.world, this.side, this.options) = (world, side, options);
        observing = new(world, side);
        var open = new Open
        {
            Description = described == null
                ? Describing.Game()
                : System.Text.Json.JsonSerializer.Deserialize<Description>(described, Json.Options)!,
            Team = side.ToTeam(), Profile = profile, Seed = seed,
            Lockstep = !options.RealTime, Label = $"switchback-{seed}",
        };
        // A lockstep match would rather wait than reconnect: new bots would play another match from there on.
        var patience = TimeSpan.FromSeconds(options.RealTime ? 5 : 60);
        client = new(options.Server, open, new ClientOptions { Token = options.Token, Patience = patience });
    }

    public int Commands { get; private set; }
    public int Refused { get; private set; }

    public void Play(Schedule schedule)
    {
        var now = World.Seconds(world.Tick);
        observing.Listen();
        foreach (var (input, snag) in world.Outcomes)
            if (origins.Remove(input, out var command) && snag != null) Reject(command, Reason(snag.Value));

        // In lockstep a tick cannot run until the commands that are due in it have come.
        if (!options.RealTime) Await(client.WhenAnswered(World.Seconds(world.Tick - Input.Delay)));
        var connecting = client.State == ClientState.Connecting;
        foreach (var command in client.TakeCommands(now)) Inject(command, schedule);
        waitsForCommands |= connecting;
        ReportProblems();

        if (world.Tick % Describing.Every != 0) return;
        var observation = observing.Observe();
        (observation.Rejections, rejections) = (rejections, []);
        client.Send(observation);
    }

    public void Close()
    {
        // The last answers may or may not have come yet, and in lockstep the count must not depend on that.
        if (!options.RealTime)
        {
            var now = World.Seconds(world.Tick);
            Await(client.WhenAnswered(now));
            Commands += client.TakeCommands(now).Count();
        }
        client.Close(world.Winner?.ToTeam() ?? Team.Neutral).Wait();
    }

    void Inject(Command command, Schedule schedule)
    {
        if (waitsForCommands && options.RealTime) Log("the bots are playing");
        waitsForCommands = false;
        Commands++;
        Act? act = command.Kind switch
        {
            CommandKind.Move => Act.Walk,
            CommandKind.Attack => Act.Attack,
            CommandKind.Cast => Act.Cast,
            CommandKind.Stop => Act.Halt,
            CommandKind.Recall => Act.GoHome,
            CommandKind.Buy => Act.Buy,
            CommandKind.Sell => Act.Sell,
            _ => null,
        };
        if (command.Kind == CommandKind.Ping) return; // There is nobody to show it to.
        if (act == null) Reject(command, Refusal.Unsupported);
        else if (!world.Heroes.Any(hero => hero.Id == command.Hero && hero.Side == side))
            Reject(command, Refusal.NotYours);
        else
        {
            var at = new Vec(command.X ?? 0, command.Y ?? 0);
            var input = new Input((int)command.Hero, act.Value, at, (int)(command.Target ?? -1), command.Name ?? "");
            origins[input] = command;
            // The delay runs from the observation, so the round trip is hidden inside it.
            schedule.Add(World.Ticks(command.Answers!.Value) + Input.Delay, input);
        }
    }

    void Reject(Command command, Refusal reason)
    {
        Refused++;
        rejections.Add(new() { Command = command, Reason = reason });
    }

    static Refusal Reason(Snag snag) => snag switch
    {
        Snag.Dead => Refusal.Dead,
        Snag.Busy => Refusal.Disabled,
        Snag.NoSuchThing => Refusal.UnknownName,
        Snag.BadTarget => Refusal.BadTarget,
        Snag.TooFar => Refusal.OutOfRange,
        Snag.NotReady => Refusal.OnCooldown,
        Snag.NotInCamp => Refusal.NotAtShop,
        Snag.TooDear => Refusal.NoGold,
        Snag.PocketsFull => Refusal.NoRoom,
        _ => Refusal.NotOwned,
    };

    /// <summary>This program draws nothing, so it may block. A game with frames would skip the tick instead.</summary>
    void Await(Task answered)
    {
        for (var waited = 0; !answered.Wait(TimeSpan.FromSeconds(1)); waited++)
        {
            ReportProblems();
            if (waited == 60)
                throw new UsageException($"no answer from {options.Server} for a minute. Is `gankai serve` running?");
        }
    }

    void ReportProblems()
    {
        var failed = client.State == ClientState.Failed;
        foreach (var problem in client.TakeProblems()) Log(problem.ToString());
        if (failed) throw new UsageException($"the server refused {side}'s match");
    }

    void Log(string text) => Console.Error.WriteLine($"{Commentary.Clock(world)} {side}: {text}");
}
