#nullable enable
using System;

namespace Gankai
{
    public sealed class ClientOptions
    {
        /// <summary>The server's token, if it has one.</summary>
        public string? Token { get; set; }

        /// <summary>For wss://, the root certificates to trust in place of the system's, as the text of a PEM file.</summary>
        public string? CaCertificates { get; set; }

        /// <summary>Whether to send only what has changed since the last observation. The commands are the same.</summary>
        public bool SendChanges { get; set; } = true;

        /// <summary>Game seconds after which a command is dropped. By default 0.5 + tick + delay.</summary>
        public double? StaleAfter { get; set; }

        /// <summary>How long the server may take to connect or to answer before the client reconnects.</summary>
        public TimeSpan Patience { get; set; } = TimeSpan.FromSeconds(5);
    }
}
