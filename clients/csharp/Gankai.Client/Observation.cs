#nullable enable
using System.Collections.Generic;

namespace Gankai
{
    /// <summary>What one team knows now. A null is unknown, which is not zero. Times are game seconds.</summary>
    public sealed class Observation : Request
    {
        public Observation() : base("observation") { }

        public double Time;
        public List<Unit> Units = new();
        public Team? Team;
        public List<Player>? Players;
        public List<Shot>? Shots;
        /// <summary>Since the last observation, as are the rejections.</summary>
        public List<GameEvent>? Events;
        public List<Rejection>? Rejections;
        public double? WinChance;
        /// <summary>Asks for <see cref="BotClient.TakeReasons"/>.</summary>
        public bool? Reasons;
    }

    public sealed class Unit
    {
        public long Id;
        public Kind Kind;
        public Team Team;
        public double X, Y, Hp;
        public string? Name;
        public double? MaxHp, Shield, Radius, Vx, Vy, MoveSpeed, AttackDamage, AttackRange, AttackSpeed, StrikesAt;
        /// <summary>A fraction, whatever the game's armour formula.</summary>
        public double? PhysicalResist, MagicResist;
        public long? Target, Owner;
        public List<Status>? Statuses;
        public List<string>? Tags;
        public HeroState? Hero;
    }

    public sealed class Status
    {
        public StatusKind Kind;
        public double? Until, Amount;
        public string? Name;
    }

    public sealed class HeroState
    {
        public int? Level, SkillPoints;
        public double? Experience, Mana, MaxMana, AbilityPower, CritChance, Gold;
        public List<string>? Items;
        public List<Ability>? Abilities;
        public Activity? Activity;
    }

    /// <summary>Its cost, range and damage override the sheet's.</summary>
    public sealed class Ability
    {
        public string Id = "";
        public int? Rank;
        public bool? Castable;
        public double? ReadyAt, Cost, Range, Damage;
    }

    public sealed class Shot
    {
        public Team Team;
        public double X, Y, ToX, ToY, StartedAt, LandsAt;
        public long? Source, Target;
        public string? Ability;
        public double? Radius, Damage;
    }

    /// <summary>A line of the scoreboard. To hand a hero over or back, change Seat and SeatedAt.</summary>
    public sealed class Player
    {
        public long Hero;
        public Team Team;
        public string? Name, Seat;
        public double? SeatedAt, GoldEarned, RespawnAt;
        public int? Level, Kills, Deaths, Assists, LastHits;
    }

    public sealed class GameEvent
    {
        public EventKind Kind;
        public double Time;
        public long? Source, Target;
        public double? Amount, X, Y;
        public string? Name;
    }

    public sealed class Rejection
    {
        public Command Command = new();
        public Refusal? Reason;
    }
}
