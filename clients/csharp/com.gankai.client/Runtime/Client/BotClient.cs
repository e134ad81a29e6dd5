#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Gankai
{
    public enum ClientState
    {
        /// <summary>For the first time, or again.</summary>
        Connecting,
        Playing,
        Closed,
        /// <summary>The server refused the match for good, or is not trusted. The last problem says why.</summary>
        Failed,
    }

    /// <summary>
    /// One team's bots for one match. No member waits for the network or runs the serializer, none calls back,
    /// and any thread may use them. It connects when it is made, and again whenever the connection is lost.
    /// </summary>
    public sealed class BotClient : IDisposable
    {
        readonly Mailbox mailbox;
        readonly CancellationTokenSource stop = new();
        readonly Task running;
        readonly TimeSpan patience;

        public BotClient(Uri server, Open open, ClientOptions? options = null)
            : this(server, open, new BuiltInSerializer(), options) { }

        public BotClient(Uri server, Open open, ISerializer serializer, ClientOptions? options = null)
        {
            options ??= new ClientOptions();
            if (options.Patience <= TimeSpan.Zero)
                throw new ArgumentException("Patience must be above zero.", nameof(options));
            patience = options.Patience;
            var game = open.Description;
            mailbox = new Mailbox(open, options.StaleAfter ?? 0.5 + (game.Tick ?? 0.1) + (game.Actions?.Delay ?? 0));
            var connection = new Connection(new Dialer(server, options), serializer, options, mailbox);
            running = Task.Run(() => connection.Keep(stop.Token));
        }

        public ClientState State => mailbox.State;

        /// <summary>What the bots must not forget. Save it if the game's own process may restart.</summary>
        public string? Resume => mailbox.Resume;

        /// <summary>Whether the bots have adapted their level to a player's in this match.</summary>
        public bool Adapted => mailbox.Adapted;

        /// <summary>The name of the server's newest recording of the match, if it makes them.</summary>
        public string? Recording => mailbox.Recording;

        /// <summary>Unless in lockstep, it replaces one that is still unsent, and takes its events.</summary>
        public void Send(Observation observation) => mailbox.Post(observation);

        public void Send(Setting setting) => mailbox.Post(setting);

        /// <summary>The id of the hero to pick or ban. Null if the server refuses, or the client ends first.</summary>
        public Task<string?> Send(Draft draft) => mailbox.Ask(draft);

        /// <summary>
        /// The commands that have arrived, oldest answer first. It drops those that are too old at game time
        /// <paramref name="now"/> or whose hero has changed hands, and tells the bots so.
        /// </summary>
        public IReadOnlyList<Command> TakeCommands(double now) => mailbox.TakeCommands(now);

        public IReadOnlyList<Reason> TakeReasons() => mailbox.TakeReasons();

        public IReadOnlyList<Problem> TakeProblems() => mailbox.TakeProblems();

        /// <summary>
        /// True once every observation sent so far, up to that time, is answered or refused; false if the client
        /// ends first. A lockstep game looks at IsCompleted each frame.
        /// </summary>
        public Task<bool> WhenAnswered(double time) => mailbox.WhenAnswered(time);

        /// <summary>Ends the match after what is queued. With no server, it gives up after the patience.</summary>
        public Task Close(Team? winner = null)
        {
            mailbox.Post(new Close { Winner = winner });
            stop.CancelAfter(patience);
            return running;
        }

        /// <summary>Drops the connection without a goodbye.</summary>
        public void Dispose()
        {
            mailbox.End(ClientState.Closed);
            // Cancel() would tear the socket down on the caller's thread.
            stop.CancelAfter(0);
        }
    }
}
