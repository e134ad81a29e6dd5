#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Net.Security;
using System.Net.Sockets;
using System.Net.WebSockets;
using System.Security.Cryptography;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Gankai
{
    /// <summary>The server's certificate failed verification, as it would at every later attempt.</summary>
    sealed class UntrustedServerException : Exception
    {
        public UntrustedServerException(string message) : base(message) { }
    }

    /// <summary>Opens WebSockets to one server.</summary>
    sealed class Dialer
    {
        const int LargestResponse = 16 * 1024;

        readonly Uri server;
        readonly string? authorization;
        readonly PrivateAuthorities? authorities;

        public Dialer(Uri server, ClientOptions options)
        {
            if (!server.IsAbsoluteUri || (server.Scheme != "ws" && server.Scheme != "wss"))
                throw new ArgumentException("The address must start with ws:// or wss://.", nameof(server));
            if (options.CaCertificates != null && server.Scheme != "wss")
                throw new ArgumentException("CaCertificates protects only an address with wss://.", nameof(options));
            this.server = server;
            authorization = options.Token == null ? null : "Bearer " + options.Token.Trim();
            if (authorization?.Any(char.IsControl) == true)
                throw new ArgumentException("The token must be one line of text.", nameof(options));
            authorities = options.CaCertificates == null ? null : new(options.CaCertificates);
        }

        /// <summary>The socket is disposed of when <paramref name="over"/> is cancelled, open or not.</summary>
        public async Task<WebSocket> Connect(CancellationToken over)
        {
            if (server.Scheme == "wss") return await ConnectOverTls(over).ConfigureAwait(false);
            var socket = new ClientWebSocket();
            over.Register(socket.Dispose);
            if (authorization != null) socket.Options.SetRequestHeader("Authorization", authorization);
            await socket.ConnectAsync(server, over).ConfigureAwait(false);
            return socket;
        }

        /// <summary>
        /// Not by ClientWebSocket, which in Unity's class library ignores its certificate callback: it could neither
        /// trust a private authority, nor tell a bad certificate from a lost connection.
        /// </summary>
        async Task<WebSocket> ConnectOverTls(CancellationToken over)
        {
            var tcp = new Socket(SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
            over.Register(tcp.Dispose);
            var host = server.IdnHost;
            await tcp.ConnectAsync(host, server.Port).ConfigureAwait(false);
            string? fault = null;
            var tls = new SslStream(new NetworkStream(tcp), false, (_, certificate, chain, errors) =>
            {
                if (authorities != null && certificate != null) fault = authorities.Fault(certificate, chain, host);
                else if (errors != SslPolicyErrors.None) fault = $"{errors}. A private authority goes in CaCertificates";
                return fault == null;
            });
            over.Register(tls.Dispose);
            try
            {
                await tls.AuthenticateAsClientAsync(host).ConfigureAwait(false);
            }
            catch (Exception) when (fault != null)
            {
                throw new UntrustedServerException($"the certificate of {host} fails verification: {fault}");
            }
            await Upgrade(tls, over).ConfigureAwait(false);
            var socket = WebSocket.CreateFromStream(tls, false, null, TimeSpan.FromSeconds(30));
            over.Register(socket.Dispose);
            return socket;
        }

        /// <summary>The opening handshake of RFC 6455.</summary>
        async Task Upgrade(Stream stream, CancellationToken over)
        {
            var key = Convert.ToBase64String(Guid.NewGuid().ToByteArray());
            var request = Encoding.ASCII.GetBytes(
                $"GET {server.PathAndQuery} HTTP/1.1\r\nHost: {server.Authority}\r\nConnection: Upgrade\r\n"
                + $"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n"
                + (authorization == null ? "\r\n" : $"Authorization: {authorization}\r\n\r\n"));
            await stream.WriteAsync(request, 0, request.Length, over).ConfigureAwait(false);

            // A byte at a time, since what follows the empty line belongs to the WebSocket.
            var head = new byte[LargestResponse];
            var length = 0;
            while (length < 4 || head[length - 1] != '\n' || head[length - 3] != '\n')
                if (length == head.Length || await stream.ReadAsync(head, length++, 1, over).ConfigureAwait(false) == 0)
                    throw new IOException("the server gave no HTTP response");
            var response = Encoding.ASCII.GetString(head, 0, length);

            using var sha1 = SHA1.Create();
            var accept = sha1.ComputeHash(Encoding.ASCII.GetBytes(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"));
            if (!response.StartsWith("HTTP/1.1 101", StringComparison.Ordinal)
                || !response.Contains(Convert.ToBase64String(accept)))
                throw new IOException($"the server opened no WebSocket: {response.Split('\r', '\n')[0]}");
        }
    }
}
