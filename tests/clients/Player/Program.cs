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

void Call(MonoBehaviour component, string message) =>
    component.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(component, null);

// As SetActive(false) and SetActive(true) do, after which the bots must still play.
foreach (var message in new[] { "OnEnable", "OnDisable", "OnEnable" }) Call(game.Teams[0], message);
if (!game.Teams[0].enabled) throw new Exception("deactivating its object has disabled the component");

var clients = new BotClient[2];
while (Time.timeAsDouble < 60 && game.Teams.Any(bots => bots.enabled))
{
    foreach (var component in game.Teams.Prepend<MonoBehaviour>(game).Where(one => one.enabled))
        Call(component, "Update");
    // Frames take no time here, so a busy machine's answers would be stale if it did not wait for them.
    foreach (var bots in game.Teams.Where(one => one.enabled))
        (clients[(int)bots.Team] = bots.Client).WhenAnswered(game.Now).Wait();
    Time.timeAsDouble += Time.deltaTime;
}
if (game.Teams.Any(bots => clients[(int)bots.Team] is { } played && bots.Client != played))
    throw new Exception("reading Client after the end has opened another match");
foreach (var client in clients) client?.Close().Wait();
Console.WriteLine($"winner: {game.Winner}");
