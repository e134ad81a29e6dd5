#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;

namespace Gankai
{
    /// <summary>All that the game and the connection share. Its lock is held only to move references.</summary>
    sealed class Mailbox
    {
        const int MostProblems = 100, MostReasons = 10_000;
        /// <summary>Bots that fail so many times, with no healthy run of answers between, would fail for ever.</summary>
        const int MostFailures = 3, HealthyAnswers = 100;

        readonly object gate = new();
        readonly Open open;
        readonly double staleAfter;
        readonly Outbox outbox;
        readonly SemaphoreSlim news = new(0);
        readonly Stopwatch silence = new();
        readonly List<Command> commands = new();
        readonly List<Reason> reasons = new();
        readonly List<Problem> problems = new();
        readonly List<(double Time, TaskCompletionSource<bool> Done)> waiters = new();
        readonly List<TaskCompletionSource<string?>> drafts = new();
        List<Player>? players;
        List<Unit>? units;
        Problem? lastProblem;
        bool closing, serverTakesChanges;
        int failures, answersSinceFailure;

        public volatile ClientState State;
        public volatile string? Resume, Recording;
        public volatile bool Adapted;

        public Mailbox(Open open, double staleAfter)
        {
            this.open = (Open)open.Copy();
            this.open.Id = null;
            this.staleAfter = open.Lockstep == true ? double.PositiveInfinity : staleAfter;
            outbox = new Outbox(open.Lockstep == true);
            Resume = open.Resume;
        }

        public bool Ended => State is ClientState.Closed or ClientState.Failed;

        /// <summary>How long the server has owed an answer and said nothing.</summary>
        public TimeSpan Silence
        {
            get
            {
                lock (gate) return State == ClientState.Connecting || outbox.ExpectsAnswer ? silence.Elapsed : default;
            }
        }

        public void Post(Request request)
        {
            lock (gate)
            {
                if (Ended || closing) return;
                closing = request is Close;
                if (request is Observation observation) (players, units) = (observation.Players, observation.Units);
                if (!outbox.Add(request))
                    Report(new("overflow", $"over {Backlog<GameEvent>.Limit} events wait: the oldest are dropped"));
            }
            Wake();
        }

        public Task<string?> Ask(Draft draft)
        {
            var asked = (Draft)draft.Copy();
            asked.Answer = new(TaskCreationOptions.RunContinuationsAsynchronously);
            lock (gate)
            {
                Post(asked);
                drafts.Add(asked.Answer);
                Release();
            }
            return asked.Answer.Task;
        }

        public IReadOnlyList<Command> TakeCommands(double now)
        {
            lock (gate)
            {
                // The bots take silence for consent, so they must hear of a command that never ran.
                if (open.Lockstep != true)
                    foreach (var command in commands)
                        if (IsStale(command, now)) outbox.Reject(command);
                commands.RemoveAll(command => IsStale(command, now));
                return Drain(commands);
            }
        }

        public IReadOnlyList<Reason> TakeReasons()
        {
            lock (gate) return Drain(reasons);
        }

        public IReadOnlyList<Problem> TakeProblems()
        {
            lock (gate) return Drain(problems);
        }

        public Task<bool> WhenAnswered(double time)
        {
            var done = new TaskCompletionSource<bool>(TaskCreationOptions.RunContinuationsAsynchronously);
            lock (gate)
            {
                waiters.Add((time, done));
                Release();
            }
            return done.Task;
        }

        /// <summary>The first message of a new connection.</summary>
        public Open Opening()
        {
            lock (gate)
            {
                silence.Restart();
                open.Resume = Resume;
                return open;
            }
        }

        /// <summary>The next request, and whether it may go as its changes if it is an observation.</summary>
        public async Task<(Request, bool)> Next(CancellationToken stop)
        {
            while (true)
            {
                lock (gate)
                {
                    if (State == ClientState.Playing && !outbox.ExpectsAnswer) silence.Restart();
                    var takesChanges = serverTakesChanges && outbox.HasBasis;
                    if (State == ClientState.Playing && outbox.Next() is { } request) return (request, takesChanges);
                }
                await news.WaitAsync(stop).ConfigureAwait(false);
            }
        }

        /// <summary>False if the server is ending the connection.</summary>
        public bool Receive(Reply reply)
        {
            lock (gate)
            {
                if (Ended) return false;
                silence.Restart();
                Resume = reply.Resume ?? Resume;
                Adapted |= reply.Adapted == true;
                Handle(reply);
                Release();
            }
            Wake();
            return !Ended && reply.Fatal != true;
        }

        /// <summary>Gives up a request that cannot be written.</summary>
        public void Abandon(Request request, Problem problem)
        {
            lock (gate)
            {
                Report(problem);
                outbox.Refused(request.Id, field: null);
                if (request is Open) End(ClientState.Failed);
                Release();
            }
        }

        public void Disconnected(Problem? problem)
        {
            lock (gate)
            {
                if (Ended) return;
                if (problem != null) Report(problem);
                State = ClientState.Connecting;
                outbox.Rewind();
            }
        }

        public void End(ClientState state)
        {
            lock (gate)
            {
                if (!Ended) State = state;
                Release();
            }
        }

        void Handle(Reply reply)
        {
            switch (reply.Type)
            {
                case "opened":
                    (State, Recording) = (ClientState.Playing, reply.Recording);
                    serverTakesChanges = reply.Changes == true;
                    break;
                case "commands":
                    outbox.Answered(reply.Id);
                    lastProblem = null;
                    if (++answersSinceFailure == HealthyAnswers) failures = 0;
                    foreach (var command in reply.Commands ?? new())
                    {
                        command.Answers ??= reply.Time;
                        commands.Add(command);
                    }
                    if (reply.Reasons != null) reasons.AddRange(reply.Reasons);
                    reasons.RemoveRange(0, Math.Max(0, reasons.Count - MostReasons));
                    break;
                case "ok":
                    outbox.Answered(reply.Id);
                    break;
                case "drafted":
                    (outbox.Unanswered(reply.Id) as Draft)?.Answer?.TrySetResult(reply.Hero);
                    outbox.Answered(reply.Id);
                    break;
                case "closed":
                    End(ClientState.Closed);
                    break;
                case "warning":
                    Report(new Problem("warning", reply.Message ?? "", reply.Field));
                    break;
                case "error" when reply.Code == "out_of_order" && reply.Field == "since" && reply.Fatal != true:
                    // It follows from an earlier refusal, which was reported. The server has kept the events.
                    outbox.Refused(reply.Id, field: null);
                    break;
                case "error":
                    Report(new Problem(reply.Code ?? "error", reply.Message ?? "", reply.Field));
                    if (reply.Code == "internal") (failures, answersSinceFailure) = (failures + 1, 0);
                    if (reply.Fatal != true) outbox.Refused(reply.Id, reply.Field);
                    // Bots that have forgotten their settings are better than none.
                    else if (reply.Field == "resume" && Resume != null) Resume = null;
                    else if (reply.Retry != true || failures >= MostFailures) End(ClientState.Failed);
                    break;
            }
        }

        bool IsStale(Command command, double now)
        {
            var player = players?.Find(one => one.Hero == command.Hero);
            // A summon is in its owner's seat.
            if (player == null && units?.Find(one => one?.Id == command.Hero)?.Owner is { } owner)
                player = players?.Find(one => one.Hero == owner);
            // One from the future answers an observation that the game has since rewound.
            return Math.Abs(now - (command.Answers ?? now)) > staleAfter
                || (player != null && (player.Seat ?? Seats.Bot) != (open.Seat ?? Seats.Bot))
                || command.Answers < player?.SeatedAt;
        }

        /// <summary>A server that stays away is reported once, not at every attempt.</summary>
        void Report(Problem problem)
        {
            if (problem.Message == lastProblem?.Message) return;
            if (problems.Count == MostProblems) problems.RemoveAt(0);
            problems.Add(lastProblem = problem);
        }

        void Release()
        {
            waiters.RemoveAll(waiter =>
            {
                var answered = !outbox.Holds(waiter.Time);
                return (answered || Ended) && waiter.Done.TrySetResult(answered && State != ClientState.Failed);
            });
            drafts.RemoveAll(answer =>
            {
                if (Ended || !outbox.Holds(answer)) answer.TrySetResult(null);
                return answer.Task.IsCompleted;
            });
        }

        void Wake()
        {
            if (news.CurrentCount == 0) news.Release();
        }

        static IReadOnlyList<T> Drain<T>(List<T> items)
        {
            var taken = items.Count == 0 ? Array.Empty<T>() : items.ToArray();
            items.Clear();
            return taken;
        }
    }
}
