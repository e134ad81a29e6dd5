#nullable enable
using System.Collections.Generic;

namespace Gankai
{
    /// <summary>Any message from the server. One flat class, so that a serializer needs no polymorphism.</summary>
    public sealed class Reply
    {
        public string Type = "";
        public long? Id;
        public double? Time;
        public List<Command>? Commands;
        public List<Reason>? Reasons;
        public string? Resume, Recording, Code, Message, Field;
        public bool? Adapted, Fatal, Retry;
    }

    public sealed class Command
    {
        /// <summary>One of <see cref="CommandKind"/>.</summary>
        public string Kind = "";
        public long Hero;
        public double? X, Y;
        public long? Target;
        public string? Name;
        public List<string>? Tags;
        /// <summary>The time of the observation that it answers. The client always sets it.</summary>
        public double? Answers;
    }

    /// <summary>Why a hero, or with no hero the team's director, decided as it did.</summary>
    public sealed class Reason
    {
        public double Time;
        public string Text = "";
        public long? Hero;
        public string? Order;
        public List<string>? Branch;
    }
}
