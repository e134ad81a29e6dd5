using System.Text.Json;
using Switchback;
using Switchback.Rules;

if (args.Contains("--help"))
{
    Console.WriteLine(Options.Usage);
    return 0;
}
try
{
    var options = new Options(args);
    var results = new List<Result>();
    for (var played = 0; played < options.Matches; played++)
    {
        var result = Match.Play(options, options.Seed + played, aSide: played % 2 == 0 ? Side.West : Side.East);
        results.Add(result);
        if (!options.Json) Console.WriteLine(Summary(result));
    }
    var wins = results.Count(result => result.Winner == result.ASide);
    var draws = results.Count(result => result.Winner == null);
    var losses = results.Count - wins - draws;
    Console.WriteLine(options.Json
        ? JsonSerializer.Serialize(new { wins, draws, losses, matches = results }, Json.Options)
        : $"{options.A} against {options.B}: won {wins}, drew {draws}, lost {losses}");
    return 0;
}
catch (UsageException error)
{
    Console.Error.WriteLine($"Switchback: {error.Message}");
    return 2;
}

static string Summary(Result result)
{
    var (west, east) = (result.West, result.East);
    var verdict = result.Winner is { } side ? $"{side} wins" : "a draw";
    return $"seed {result.Seed}, {west.Player} v {east.Player}: {verdict} after {result.Seconds:0} s. "
        + $"Kills {west.Kills}:{east.Kills}, last hits {west.LastHits}:{east.LastHits}, "
        + $"buildings {west.Buildings}:{east.Buildings}";
}
