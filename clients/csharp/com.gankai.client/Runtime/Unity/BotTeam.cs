#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Gankai
{
    /// <summary>Plays one team's bots while it is enabled. Enabling it again starts another match.</summary>
    [AddComponentMenu("gankai/Bot Team")]
    public sealed class BotTeam : MonoBehaviour
    {
        [Tooltip("Describes the game, observes it and carries out commands.")]
        public BotGame? Game;
        public Team Team;
        [Tooltip("The address that `gankai serve` prints.")]
        public string Server = "ws://127.0.0.1:8643/";
        [Tooltip("How the bots play, such as easy, hard or skill=0.35.")]
        public string Profile = "master";
        public long Seed;
        [Tooltip("For wss:// with a private authority: its PEM certificate, saved as a .txt file.")]
        public TextAsset? CaCertificates;
        [Tooltip("There will be no bots in this match. Fall back on your own AI.")]
        public UnityEvent Failed = new();

        BotClient? client;
        bool hasEnded;
        List<Rejection> rejections = new();
        double tick, due;

        /// <summary>By default, GANKAI_TOKEN. It is not saved in the scene, which players can read.</summary>
        public string? Token { get; set; }

        /// <summary>For settings, drafts and reasons. The first use starts the match, if no frame has yet. It outlasts the match.</summary>
        public BotClient Client => client ??= Connect();

        /// <summary>Ends the match, and disables the component.</summary>
        public void EndMatch(Team? winner)
        {
            Close(winner);
            enabled = false;
        }

        void Close(Team? winner)
        {
            if (!hasEnded) client?.Close(winner);
            hasEnded = true;
        }

        void OnEnable()
        {
            if (hasEnded) (client, hasEnded) = (null, false);
        }

        void Update()
        {
            try
            {
                client ??= Connect();
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
                Fail();
                return;
            }
            var bots = client;
            // Read before the problems are taken, so that the one which says why is among them.
            var hasFailed = bots.State == ClientState.Failed;
            foreach (var problem in bots.TakeProblems()) Debug.LogWarning($"gankai, {Team}: {problem}", this);
            if (hasFailed) Fail();
            else if (Game != null) Play(Game, bots);
        }

        // Unity also calls this when the object is deactivated, which must leave the component enabled.
        void OnDisable() => Close(null);

        void OnDestroy() => client?.Close();

        BotClient Connect()
        {
            if (Game == null) throw new InvalidOperationException("Give the Bot Team component its Game.");
            var description = Game.Describe();
            (tick, due, rejections) = (description.Tick ?? 0.1, Game.Now, new());
            var open = new Open { Description = description, Team = Team, Profile = Profile, Seed = Seed };
            var options = new ClientOptions
            {
                Token = Token ?? Environment.GetEnvironmentVariable("GANKAI_TOKEN"),
                CaCertificates = CaCertificates == null ? null : CaCertificates.text,
            };
            return new BotClient(new Uri(Server), open, options);
        }

        void Play(BotGame game, BotClient bots)
        {
            var now = game.Now;
            foreach (var command in bots.TakeCommands(now))
            {
                if (game.Execute(Team, command) is { } refusal) rejections.Add(new() { Command = command, Reason = refusal });
                if (hasEnded || client != bots) return; // That command ended the match.
            }
            // After a long frame or a rewind the beat starts afresh. Otherwise it keeps time, whatever the frame rate.
            if (now > due + tick || now < due - 2 * tick) due = now;
            if (now < due) return;
            due += tick;
            var observation = game.Observe(Team);
            observation.Time = now;
            if (observation.Rejections != null) rejections.AddRange(observation.Rejections);
            (observation.Rejections, rejections) = (rejections, new());
            bots.Send(observation);
        }

        void Fail()
        {
            EndMatch(null);
            Failed.Invoke();
        }
    }
}
