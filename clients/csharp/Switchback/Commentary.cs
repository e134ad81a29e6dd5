using Switchback.Rules;

namespace Switchback;

/// <summary>A match as text: every fall of a hero or a building, and now and then the road from West to East.</summary>
static class Commentary
{
    const int Width = 58;

    public static string Clock(World world) => $"{world.Tick / World.Rate / 60,2}:{world.Tick / World.Rate % 60:00}";

    public static void Tell(World world, int drawsEvery)
    {
        foreach (var news in world.News)
            if (news is { What: What.Died, Whom: (Hero or { IsBuilding: true }) and var fallen })
                Console.WriteLine($"{Clock(world)} {news.Who.Side}'s {news.Who.Breed.Id} fells the {fallen.Breed.Id}");
        if (world.Tick % (drawsEvery * World.Rate) != 0) return;
        var road = new string(' ', Width).ToCharArray();
        var topmostLast = world.Bodies.Where(body => body.Alive).OrderBy(body => (body is Hero, body.IsBuilding));
        foreach (var body in topmostLast)
            road[Math.Clamp((int)(body.At.X / 2 + Width / 2), 0, Width - 1)] = Mark(body);
        var health = world.Heroes.Select(hero => $"{Mark(hero)}{hero.Share * 100,-3:0}");
        Console.WriteLine($"{Clock(world)} |{new string(road)}| {string.Join(' ', health).TrimEnd()}");
    }

    static char Mark(Body body) => body switch
    {
        Porter => body.Side == Side.West ? '>' : '<',
        { IsBuilding: true } => '#',
        _ => body.Side == Side.West ? char.ToUpperInvariant(body.Breed.Id[0]) : body.Breed.Id[0],
    };
}
