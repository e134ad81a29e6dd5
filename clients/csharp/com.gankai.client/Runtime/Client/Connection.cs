#nullable enable
using System;
using System.IO;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace Gankai
{
    /// <summary>Moves messages between the mailbox and a socket, and replaces a socket that fails.</summary>
    sealed class Connection
    {
        const int LargestRequest = 1024 * 1024, LargestReply = 16 * 1024 * 1024;
        static readonly TimeSpan FirstPause = TimeSpan.FromSeconds(0.05), LongestPause = TimeSpan.FromSeconds(0.4);

        readonly Dialer dialer;
        readonly ISerializer serializer;
        readonly Mailbox mailbox;
        readonly bool sendChanges;
        readonly TimeSpan patience;
        TimeSpan pause = FirstPause;

        public Connection(Dialer dialer, ISerializer serializer, ClientOptions options, Mailbox mailbox)
        {
            (this.dialer, this.serializer, this.mailbox) = (dialer, serializer, mailbox);
            (sendChanges, patience) = (options.SendChanges, options.Patience);
        }

        public async Task Keep(CancellationToken stop)
        {
            var jitter = new Random(Guid.NewGuid().GetHashCode());
            while (!mailbox.Ended && !stop.IsCancellationRequested)
            {
                var problem = await Converse(stop).ConfigureAwait(false);
                mailbox.Disconnected(stop.IsCancellationRequested ? null : problem);
                if (mailbox.Ended) break;
                // Uneven, so that the clients of a fallen server do not all come back at once.
                await Quietly(Task.Delay(pause * (0.5 + jitter.NextDouble() / 2), stop)).ConfigureAwait(false);
                pause = pause * 2 < LongestPause ? pause * 2 : LongestPause;
            }
            mailbox.End(ClientState.Closed);
        }

        /// <summary>One socket's life. Says why it ended, unless the server has.</summary>
        async Task<Problem?> Converse(CancellationToken stop)
        {
            using var over = CancellationTokenSource.CreateLinkedTokenSource(stop);
            var open = mailbox.Opening();
            Task watching = Watch(over.Token), reading = Task.CompletedTask, writing = Task.CompletedTask;
            try
            {
                var connecting = dialer.Connect(over.Token);
                reading = connecting;
                await Task.WhenAny(watching, connecting).Unwrap().ConfigureAwait(false);
                var socket = await connecting.ConfigureAwait(false);
                reading = Read(socket, over.Token);
                writing = Write(socket, open, over.Token);
                var first = await Task.WhenAny(watching, reading, writing).ConfigureAwait(false);
                // A server that hangs up says why first, and that may still be unread when a write fails.
                if (first == writing && !mailbox.Ended)
                    first = await Task.WhenAny(watching, reading).ConfigureAwait(false);
                await first.ConfigureAwait(false);
                return null;
            }
            catch (UntrustedServerException error)
            {
                mailbox.Abandon(open, new Problem("certificate", error.Message));
                return null;
            }
            catch (Exception error)
            {
                return new Problem("connection", error.GetBaseException().Message);
            }
            finally
            {
                over.Cancel();
                await Quietly(Task.WhenAll(watching, reading, writing)).ConfigureAwait(false);
            }
        }

        /// <summary>A server that hangs, or a cable that is cut, closes no socket.</summary>
        async Task Watch(CancellationToken over)
        {
            for (var left = patience; left > TimeSpan.Zero; left = patience - mailbox.Silence)
                await Task.Delay(left, over).ConfigureAwait(false);
            throw new TimeoutException($"the server has not answered for {patience.TotalSeconds} s");
        }

        async Task Write(WebSocket socket, Request request, CancellationToken over)
        {
            var type = serializer.Binary ? WebSocketMessageType.Binary : WebSocketMessageType.Text;
            var tracker = sendChanges ? new ChangeTracker() : null;
            var takesChanges = false;
            while (true)
            {
                if (Serialize(request, tracker, takesChanges) is { } bytes)
                    await socket.SendAsync(new ArraySegment<byte>(bytes), type, true, over).ConfigureAwait(false);
                if (mailbox.Ended) return;
                (request, takesChanges) = await mailbox.Next(over).ConfigureAwait(false);
            }
        }

        byte[]? Serialize(Request request, ChangeTracker? tracker, bool takesChanges)
        {
            try
            {
                var changes = request is Observation observation ? tracker?.Next(observation) : null;
                var bytes = serializer.Write(takesChanges && changes != null ? changes : request);
                if (bytes.Length <= LargestRequest) return bytes;
                // The server would hang up, and the same request would be sent again for ever.
                mailbox.Abandon(request, new("limit", $"the {request.Type} is over {LargestRequest} bytes"));
            }
            catch (Exception error)
            {
                mailbox.Abandon(request, new("serializer", $"cannot write the {request.Type}: {error.Message}"));
            }
            return null;
        }

        async Task Read(WebSocket socket, CancellationToken over)
        {
            var buffer = new ArraySegment<byte>(new byte[16 * 1024]);
            using var message = new MemoryStream();
            while (true)
            {
                var part = await socket.ReceiveAsync(buffer, over).ConfigureAwait(false);
                if (part.MessageType == WebSocketMessageType.Close)
                    throw new IOException($"the server closed the connection ({part.CloseStatus})");
                message.Write(buffer.AsSpan(0, part.Count));
                if (message.Length > LargestReply) throw new IOException($"a reply is over {LargestReply} bytes");
                if (!part.EndOfMessage) continue;
                var reply = serializer.Read(message.ToArray());
                message.SetLength(0);
                if (reply.Type == "commands") pause = FirstPause;
                if (!mailbox.Receive(reply)) return;
            }
        }

        static Task Quietly(Task task) => task.ContinueWith(done => done.Exception, TaskScheduler.Default);
    }
}
