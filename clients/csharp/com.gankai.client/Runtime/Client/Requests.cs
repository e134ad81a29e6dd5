#nullable enable
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Gankai
{
    /// <summary>A message to the server. Once the client has it, nothing in it may change.</summary>
    public abstract class Request
    {
        private protected Request(string type) => Type = type;

        public readonly string Type;
        /// <summary>The client numbers its own copy.</summary>
        public long? Id;

        internal Request Copy() => (Request)MemberwiseClone();
    }

    /// <summary>A match for one team.</summary>
    public sealed class Open : Request
    {
        public Open() : base("open") { }

        public readonly int Version = 1;
        public Description Description = new();
        public Team Team;
        /// <summary>A team spec, such as "hard" or "skill=0.35". With none, "master" plays.</summary>
        public string? Profile;
        public long? Seed;
        public string? Seat, Label;
        /// <summary>Every observation is answered, in order, and no command is too old.</summary>
        public bool? Lockstep;
        /// <summary>An earlier <see cref="BotClient.Resume"/>, if the game itself was restarted.</summary>
        public string? Resume;
    }

    /// <summary>A change that lasts, through reconnections too.</summary>
    public abstract class Setting : Request
    {
        private protected Setting(string type) : base(type) { }
    }

    /// <summary>Changes how one hero plays, or with no hero the whole team.</summary>
    public sealed class SetProfile : Setting
    {
        public SetProfile() : base("profile") { }

        public string Profile = "";
        public long? Hero;
    }

    /// <summary>The level, from 0 to 1, of the player whose hero the bots take over.</summary>
    public sealed class SetLevel : Setting
    {
        public SetLevel() : base("level") { }

        public long Hero;
        public double Skill;
    }

    /// <summary>Names the hero of the player whom a warm match is for.</summary>
    public sealed class Favour : Setting
    {
        public Favour() : base("favour") { }

        public long Hero;
    }

    /// <summary>The game's own estimate that this team wins. With no value, it withdraws the last one.</summary>
    public sealed class SetWinChance : Setting
    {
        public SetWinChance() : base("win_chance") { }

        public double? Value;
    }

    /// <summary>Gives a hero an order, in place of the last one of that kind.</summary>
    public sealed class Order : Setting
    {
        public Order() : base("order") { }

        public long Hero;
        public OrderKind Kind;
        public double Until;
        public string? Reason, Lane;
        public int? Priority;
        public double? X, Y, Radius;
        public long? Target;
        /// <summary>Parameters by name, each a bool or a number.</summary>
        public Dictionary<string, object>? Changes;
    }

    /// <summary>Asks for the team's next pick or ban, given the ids of the heroes chosen so far.</summary>
    public sealed class Draft : Request
    {
        public Draft() : base("draft") { }

        /// <summary>True asks for a ban.</summary>
        public bool? Ban;
        public List<string>? Ours, Theirs;
        /// <summary>With any others that are unavailable.</summary>
        public List<string>? Banned;

        internal TaskCompletionSource<string?>? Answer;
    }

    /// <summary>What <see cref="BotClient.Close"/> sends.</summary>
    public sealed class Close : Request
    {
        internal Close() : base("close") { }

        public Team? Winner;
    }
}
