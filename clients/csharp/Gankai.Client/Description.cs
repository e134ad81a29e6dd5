#nullable enable
using System;
using System.Collections.Generic;

namespace Gankai
{
    /// <summary>A game, in its own units. Only the map is required; what is left null does not exist.</summary>
    public sealed class Description
    {
        public Map Map = new();
        public string? Name;
        public double? Tick, Scale, Recall, CritMultiplier;
        public Actions? Actions;
        public Victory? Victory;
        public Dictionary<string, HeroSheet>? Heroes;
        public Dictionary<string, UnitSheet>? Units;
        public Dictionary<string, SkillSheet>? Skills;
        public Dictionary<string, ItemSheet>? Items;
        public Dictionary<string, StatusSheet>? Statuses;
        public Dictionary<string, CommandSheet>? Commands;
        public Shop? Shop;
        public bool? Respawns, Fog;
    }

    public sealed class Actions
    {
        public int? PerTurn;
        public bool? Persist, PicksTarget;
        public Movement? Movement;
        public double? Delay;
    }

    public sealed class Shop
    {
        public int? Slots;
        public double? Resale;
        public bool? Anywhere, SharedWallet;
    }

    /// <summary>A point on it is an array of x and y.</summary>
    public sealed class Map
    {
        public Lane[] Lanes = Array.Empty<Lane>();
        public string? Name;
        public int? TeamSize;
        public double[]? Bounds;
        public Fountain[]? Fountains;
        public Structure[]? Structures;
        public Camp[]? Camps;
        public Shape[]? Walls, Brush;
        public double[][]? Waypoints;
        public Link[]? Links;
    }

    public sealed class Lane
    {
        public string Name = "";
        /// <summary>From blue's base to red's.</summary>
        public double[][] Points = Array.Empty<double[]>();
    }

    public sealed class Shape
    {
        public double[][] Points = Array.Empty<double[]>();
        public double Radius;
    }

    public sealed class Fountain
    {
        public Team Team;
        public double[] At = Array.Empty<double>();
        public double Radius;
    }

    public sealed class Structure
    {
        public Kind Kind;
        public Team Team;
        public double[] At = Array.Empty<double>();
        public string? Unit, Lane;
    }

    public sealed class Camp
    {
        public string Name = "";
        public double[] At = Array.Empty<double>();
        public string[]? Monsters;
        public Team? Side;
        public double? FirstSpawn, Respawn;
        public string? Buff;
        public bool? Epic;
    }

    public sealed class Link
    {
        public int A, B;
        public double? Cost;
    }

    public sealed class Stats
    {
        public double? Health, Mana, HealthRegen, ManaRegen, AttackDamage, AbilityPower, Armour, MagicResist;
        public double? AttackSpeed, AttackHaste, AttackRange, MoveSpeed, MoveHaste;
        public double? CritChance, LifeSteal, CooldownReduction;
    }

    public class UnitSheet
    {
        public Kind? Kind;
        public string? Name, About;
        public Stats? Stats, Growth;
        public double? Radius, Sight, Windup, ProjectileSpeed, Gold, Experience;
    }

    public sealed class HeroSheet : UnitSheet
    {
        public Role? Role;
        public string[]? Skills;
    }

    /// <summary>One with purposes and no effects is opaque. Arrays of numbers are by rank.</summary>
    public sealed class SkillSheet
    {
        public Targeting Targeting;
        public string? Name, About;
        public Hits? Hits;
        public double? Range, Radius, CastTime, Delay, ProjectileSpeed, DashSpeed, Threshold;
        public bool? Pierces, Ultimate;
        public double[]? Cost, Cooldown;
        public int[]? Levels;
        public Effect[]? Effects;
        public Purpose[]? Purposes;
        public Trigger? Trigger;
        public int? Every;
    }

    public sealed class Effect
    {
        public EffectKind Kind;
        public Recipient? On;
        public double[]? Amount, Duration;
        public double? AttackRatio, PowerRatio, HealthRatio, TargetHealthRatio, MissingHealthRatio;
        public DamageType? DamageType;
        public Stat? Stat;
        public string? Status;
        public int? Stacks;
    }

    /// <summary>A status of the game's own. Send it with the kind Other, and its id as the name.</summary>
    public sealed class StatusSheet
    {
        public Trait[]? Traits;
        public string? Name, Colour;
        public StatusLook? Look;
    }

    /// <summary>A command of the game's own. It comes with the kind Custom, and its id as the name.</summary>
    public sealed class CommandSheet
    {
        public CommandTrait[]? Traits;
        public Trait[]? StoppedBy;
    }

    public sealed class ItemSheet
    {
        public double Price;
        public string? Name, About;
        public string[]? Parts, Skills;
        public Stats? Stats;
        public bool? Consumable;
    }
}
