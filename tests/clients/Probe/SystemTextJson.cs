// A serializer of a game's own, as programs passed before the client had one built in.
using System.Text.Json;
using System.Text.Json.Serialization;
using Gankai;

namespace Switchback.Bots;

sealed class SystemTextJson : ISerializer
{
    public static readonly JsonSerializerOptions Options = new()
    {
        IncludeFields = true,
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower) },
    };

    public bool Binary => false;
    public byte[] Write(Request request) => JsonSerializer.SerializeToUtf8Bytes(request, request.GetType(), Options);
    public Reply Read(byte[] message) => JsonSerializer.Deserialize<Reply>(message, Options)!;
}
