#nullable enable

namespace Gankai
{
    /// <summary>
    /// What a client uses unless it is given another: MessagePack, by generated code. It uses no reflection and emits
    /// no code, so it needs no setup under IL2CPP, code stripping or Native AOT.
    /// </summary>
    public sealed class BuiltInSerializer : ISerializer
    {
        readonly MessagePackWriter writer = new();

        public bool Binary => true;

        public byte[] Write(Request request)
        {
            lock (writer)
            {
                writer.Reset();
                Codec.WriteRequest(writer, request);
                return writer.ToArray();
            }
        }

        public Reply Read(byte[] message) => Codec.ReadReply(new MessagePackReader(message));
    }
}
