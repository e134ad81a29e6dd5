#nullable enable
using System;

namespace Gankai
{
    public sealed class ClientOptions
    {
        /// <summary>The server's token, if it has one.</summary>
        public string? Token { get; set; }

        /// <summary>Game seconds after which a command is dropped. By default 0.5 + tick + delay.</summary>
        public double? StaleAfter { get; set; }

        /// <summary>How long the server may take to connect or to answer before the client reconnects.</summary>
        public TimeSpan Patience { get; set; } = TimeSpan.FromSeconds(5);
    }
}
