using System;
using UnityEngine;

namespace Gankai.Samples
{
    /// <summary>The smallest game that bots can play: two knights on one lane, until one falls.</summary>
    public sealed class DuelGame : BotGame
    {
        const float Length = 40, Health = 600, Damage = 60, Reach = 4, Speed = 5;

        sealed class Knight
        {
            public float X, Goal, Hp;
            public bool Attacks;
            public double ReadyAt;
        }

        [Tooltip("They are told when the match ends.")]
        public BotTeam[] Teams = Array.Empty<BotTeam>();

        // A knight's id is its place here, and its team's number. Red starts hurt, so that a fight is worth having.
        readonly Knight[] knights = { new() { X = 12, Goal = 12, Hp = Health }, new() { X = 28, Goal = 28, Hp = 200 } };

        public Team? Winner { get; private set; }

        public override Description Describe()
        {
            var lane = new Lane { Name = "mid", Points = new[] { new[] { 0.0, 0 }, new[] { Length, 0.0 } } };
            var stats = new Stats
            {
                Health = Health, AttackDamage = Damage, AttackSpeed = 1, AttackRange = Reach, MoveSpeed = Speed,
            };
            return new Description
            {
                Tick = 0.1,
                Map = new Map { Lanes = new[] { lane }, TeamSize = 1 },
                Heroes = new() { ["knight"] = new HeroSheet { Stats = stats } },
                Respawns = false,
            };
        }

        // This game has no fog. Yours would leave out what the team cannot see.
        public override Observation Observe(Team team)
        {
            var observation = new Observation();
            for (var id = 0; id < knights.Length; id++)
                observation.Units.Add(new Unit
                {
                    Id = id, Kind = Kind.Hero, Team = (Team)id, Name = "knight", X = knights[id].X, Hp = knights[id].Hp,
                });
            return observation;
        }

        public override Refusal? Execute(Team team, Command command)
        {
            var knight = knights[(int)team];
            switch (command.Kind)
            {
                case CommandKind.Move:
                    (knight.Attacks, knight.Goal) = (false, Math.Clamp((float)command.X.GetValueOrDefault(), 0, Length));
                    return null;
                case CommandKind.Attack:
                    knight.Attacks = true;
                    return null;
                case CommandKind.Stop:
                    (knight.Attacks, knight.Goal) = (false, knight.X);
                    return null;
                default:
                    return Refusal.Unsupported;
            }
        }

        void Update()
        {
            for (var id = 0; id < knights.Length && Winner == null; id++)
            {
                Knight knight = knights[id], foe = knights[1 - id];
                if (!knight.Attacks || Math.Abs(foe.X - knight.X) > Reach)
                    knight.X = Mathf.MoveTowards(knight.X, knight.Attacks ? foe.X : knight.Goal, Speed * Time.deltaTime);
                else if (Now >= knight.ReadyAt)
                    (foe.Hp, knight.ReadyAt) = (Math.Max(0, foe.Hp - Damage), Now + 1);
                if (foe.Hp > 0) continue;
                Winner = (Team)id;
                foreach (var bots in Teams) bots.EndMatch(Winner);
            }
        }

        void OnGUI()
        {
            for (var id = 0; id < knights.Length; id++)
            {
                var box = new Rect(knights[id].X / Length * (Screen.width - 80), Screen.height / 2f, 80, 40);
                GUI.Box(box, $"{(Team)id}\n{(Winner == (Team)id ? "wins" : knights[id].Hp.ToString())}");
            }
        }
    }
}
