// Lets the tests use a BotClient as a game would: each line of input is a call, and each line of output its result.
using System.Reflection;
using System.Runtime.Versioning;
using System.Text.Json;
using System.Text.Json.Nodes;
using Gankai;
using Switchback.Bots;

// A game's own settings, which must not reach gankai's messages.
Newtonsoft.Json.JsonConvert.DefaultSettings = () => new()
{
    DefaultValueHandling = Newtonsoft.Json.DefaultValueHandling.Ignore,
    MissingMemberHandling = Newtonsoft.Json.MissingMemberHandling.Error,
    TypeNameHandling = Newtonsoft.Json.TypeNameHandling.All,
};

BotClient client = null!;
var gate = new ManualResetEventSlim(true);
while (Console.ReadLine() is { } line)
{
    var call = JsonNode.Parse(line)!;
    try
    {
        var result = Run((string)call["do"]!, call);
        Console.WriteLine(JsonSerializer.Serialize(new { result }, SystemTextJson.Options));
    }
    catch (ArgumentException error)
    {
        Console.WriteLine(JsonSerializer.Serialize(new { result = error.Message }));
    }
}

object? Run(string verb, JsonNode call)
{
    T Read<T>(string name) => call[name].Deserialize<T>(SystemTextJson.Options)!;
    switch (verb)
    {
        case "connect":
            client?.Dispose();
            gate.Set();
            ISerializer serializer = Read<bool?>("newtonsoft") == true ? new NewtonsoftJson() : new BuiltInSerializer();
            var patience = TimeSpan.FromSeconds(Read<double>("patience"));
            var options = new ClientOptions
            {
                Token = Read<string?>("token"), Patience = patience, SendChanges = Read<bool?>("changes") ?? true,
                CaCertificates = Read<string?>("ca_file") is { } file ? File.ReadAllText(file) : null,
                StaleAfter = Read<double?>("stale_after"),
            };
            client = new(new(Read<string>("server")), Read<Open>("open"), new Gated(serializer, gate), options);
            return null;
        case "observe":
            var observation = Read<Observation>("observation");
            if (Read<bool?>("unwritable") == true) observation.Team = Gated.Unwritable;
            client.Send(observation);
            return null;
        case "set":
            var type = typeof(Setting).Assembly.GetType($"Gankai.{Read<string>("type")}")!;
            var setting = (Setting)call["setting"].Deserialize(type, SystemTextJson.Options)!;
            if (setting is Order { Changes: { } changes })
                foreach (var name in changes.Keys) changes[name] = ((JsonElement)changes[name]).GetDouble();
            client.Send(setting);
            return null;
        case "draft": return client.Send(Read<Draft>("draft")).WaitAsync(TimeSpan.FromMinutes(1)).Result;
        case "jam": gate.Reset(); return null;
        case "unjam": gate.Set(); return null;
        case "dispose": client.Dispose(); return null;
        case "close": client.Close(Read<Team?>("winner")).Wait(); return null;
        case "is_answered": return client.WhenAnswered(Read<double>("time")).IsCompleted;
        case "answered": return client.WhenAnswered(Read<double>("time")).WaitAsync(TimeSpan.FromMinutes(1)).Result;
        case "commands": return client.TakeCommands(Read<double>("now"));
        case "reasons": return client.TakeReasons();
        case "problems": return client.TakeProblems();
        case "status": return new { client.State, client.Resume, client.Adapted };
        case "guide": return Guide.FirstCommand(Read<string>("server"));
        case "victories":
            var single = new Description { Victory = Victory.Towers };
            var several = new Description { Victory = new() { Victory.Core, Victory.Score } };
            Victory? read = single.Victory, unset = new Description { Victory = (Victory?)null }.Victory;
            var compares = single.Victory == Victory.Towers && several.Victory != Victory.Core && unset == null;
            return new object?[] { single.Victory, several.Victory, read, compares };
        case "framework":
            return typeof(BotClient).Assembly.GetCustomAttribute<TargetFrameworkAttribute>()!.FrameworkName;
        case "shapes": return typeof(BotClient).Assembly.GetExportedTypes().ToDictionary(one => one.Name, Words);
        default: throw new InvalidOperationException(verb);
    }
}

static IEnumerable<string> Words(Type type) =>
    type.GetFields().Where(field => !field.IsSpecialName)
        .Select(field => JsonNamingPolicy.SnakeCaseLower.ConvertName(field.Name));

/// <summary>A serializer that can be held up for as long as a test likes.</summary>
sealed class Gated(ISerializer inner, ManualResetEventSlim gate) : ISerializer
{
    public const Team Unwritable = (Team)99;

    public bool Binary => inner.Binary;
    public Reply Read(byte[] message) => inner.Read(message);

    public byte[] Write(Request request)
    {
        gate.Wait();
        if (request is Observation { Team: Unwritable }) throw new NotSupportedException("no such team");
        return inner.Write(request);
    }
}
