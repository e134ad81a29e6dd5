#nullable enable

namespace Gankai
{
    /// <summary>
    /// Takes the place of <see cref="BuiltInSerializer"/>. It must use public fields, write their names and
    /// enum members in snake_case, leave dictionary keys as they are, and ignore fields that it does not know.
    /// It is called from background threads, two at a time.
    /// </summary>
    public interface ISerializer
    {
        /// <summary>False for UTF-8 JSON, true for MessagePack.</summary>
        bool Binary { get; }

        /// <summary>Writes the fields of the request's own class, not only those of <see cref="Request"/>.</summary>
        byte[] Write(Request request);

        Reply Read(byte[] message);
    }
}
