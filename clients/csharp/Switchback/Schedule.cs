using Switchback.Rules;

namespace Switchback;

/// <summary>Whoever plays a side. It is called before every tick, and may only schedule inputs.</summary>
interface IPlayer
{
    void Play(Schedule schedule);
}

/// <summary>Inputs that wait for their tick. In a networked game, this is what the peers are sent.</summary>
sealed class Schedule
{
    readonly List<(int Tick, Input Input)> waiting = [];

    public void Add(int tick, Input input) => waiting.Add((tick, input));

    /// <summary>Those for this tick, and any that came too late for their own.</summary>
    public List<Input> Take(int tick)
    {
        var due = waiting.Where(one => one.Tick <= tick).Select(one => one.Input).ToList();
        waiting.RemoveAll(one => one.Tick <= tick);
        return due;
    }
}
