#nullable enable

namespace Gankai
{
    /// <summary>Something for the game's log.</summary>
    public sealed class Problem
    {
        internal Problem(string code, string message, string? field = null) =>
            (Code, Message, Field) = (code, message, field);

        /// <summary>The server's error code, or "warning", "connection", "certificate", "serializer" or "overflow".</summary>
        public string Code { get; }
        public string Message { get; }
        /// <summary>Where in the request, such as "units[3].hp".</summary>
        public string? Field { get; }

        public override string ToString() => $"{Code}: {Message}";
    }
}
