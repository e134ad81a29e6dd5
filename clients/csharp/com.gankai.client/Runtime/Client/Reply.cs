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
        public string? Resume, Recording, Code, Message, Field, Hero;
        public bool? Adapted, Fatal, Retry, Changes;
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
