// Runs the sample's components frame by frame, as Unity would. Arguments: SERVER [CA_FILE]
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Gankai;
using Gankai.Samples;
using UnityEngine;

var game = new DuelGame();
var authorities = args.Length > 1 ? new TextAsset(File.ReadAllText(args[1])) : null;
game.Teams = new[] { Team.Blue, Team.Red }
    .Select(team => new BotTeam { Game = game, Team = team, Server = args[0], CaCertificates = authorities }).ToArray();
foreach (var bots in game.Teams) bots.Failed.AddListener(() => Console.WriteLine($"{bots.Team} falls back"));

var clients = new BotClient[2];
while (Time.timeAsDouble < 60 && game.Teams.Any(bots => bots.enabled))
{
    foreach (var component in game.Teams.Prepend<MonoBehaviour>(game).Where(one => one.enabled))
        component.GetType().GetMethod("Update", BindingFlags.Instance | BindingFlags.NonPublic).Invoke(component, null);
    // Frames take no time here, so a busy machine's answers would be stale if it did not wait for them.
    foreach (var bots in game.Teams.Where(one => one.enabled))
        (clients[(int)bots.Team] = bots.Client).WhenAnswered(game.Now).Wait();
    Time.timeAsDouble += Time.deltaTime;
}
foreach (var client in clients) client?.Close().Wait();
Console.WriteLine($"winner: {game.Winner}");
