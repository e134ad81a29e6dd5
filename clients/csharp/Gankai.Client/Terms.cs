namespace Gankai
{
    public enum Team { Blue, Red, Neutral }

    public enum Kind { Hero, Minion, Tower, Core, Monster, Summon, Ward, Other }

    public enum Role { Tank, Fighter, Assassin, Mage, Marksman, Support }

    public enum Movement { Routed, Straight, Direction }

    public enum Victory { Core, Towers, Heroes }

    public enum Targeting { Passive, Self, Unit, Point, Direction }

    public enum Hits { Enemies, EnemyHeroes, Allies }

    public enum Trigger { Always, Attack, SkillHit, Cast, Attacked, LowHealth, Takedown }

    public enum EffectKind { Damage, Heal, Mana, Shield, Stun, Slow, Root, Silence, Buff, Push, Refresh }

    public enum Recipient { Hit, Self }

    public enum DamageType { Physical, Magic, True }

    public enum Purpose { Engage, Escape, Finish, Heal, Poke }

    public enum Stat
    {
        Health, Mana, HealthRegen, ManaRegen, AttackDamage, AbilityPower, Armour, MagicResist, AttackSpeed,
        AttackHaste, AttackRange, MoveSpeed, MoveHaste, CritChance, LifeSteal, CooldownReduction,
    }

    public enum StatusKind { Stun, Slow, Root, Silence, DamageOverTime, HealOverTime, Buff, Invulnerable, Other }

    public enum Activity { Unknown, Idle, Moving, Attacking, Casting, Dashing, Recalling, Stunned, Dead }

    public enum EventKind { Damage, Heal, Death, Assist, Cast, Respawn, Recall, LevelUp, Gold, Buy, Sell, Ping, Other }

    /// <summary>Words and not an enum, since a later server may know more. Skip a command of any other kind.</summary>
    public static class CommandKind
    {
        public const string Move = "move", Steer = "steer", Attack = "attack", AttackNearest = "attack_nearest";
        public const string Cast = "cast", Stop = "stop", Recall = "recall", Buy = "buy", Sell = "sell";
        public const string Learn = "learn", Ping = "ping", Custom = "custom";
    }

    public enum Refusal
    {
        NotYours, Stale, Malformed, Unsupported, Superseded, Dead, Disabled, UnknownName, BadTarget, OutOfRange,
        NotLearned, OnCooldown, NoMana, NoGold, NoRoom, NotOwned, NotAtShop, NoSkillPoint, LevelTooLow, TooMany, Other,
    }

    public enum OrderKind
    {
        Lane, Wary, Help, Group, Cover, Camp, Epic, Ambush, Push, Defend, Go, Rescue, Hold, Formation, Retreat, Gank,
    }

    /// <summary>What stands in place of a unit's id.</summary>
    public static class Ids
    {
        public const long Nobody = -1, Unknown = -2;
    }

    /// <summary>Who controls a hero. A game may have other seats too.</summary>
    public static class Seats
    {
        public const string Bot = "bot", Human = "human";
    }
}
