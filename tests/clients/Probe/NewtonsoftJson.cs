// A serializer of a game's own, as programs passed before the client had one built in.
#nullable enable
using System.Globalization;
using System.IO;
using System.Text;
using Gankai;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;
using Newtonsoft.Json.Serialization;

public sealed class NewtonsoftJson : ISerializer
{
    static readonly JsonSerializerSettings Settings = new()
    {
        ContractResolver = new DefaultContractResolver { NamingStrategy = new SnakeCaseNamingStrategy() },
        Converters = { new StringEnumConverter(new SnakeCaseNamingStrategy()) },
        NullValueHandling = NullValueHandling.Ignore,
        DateParseHandling = DateParseHandling.None,
    };

    public bool Binary => false;

    // JsonConvert's own methods would mix in the game's DefaultSettings, and JsonSerializer.Create does not.
    public byte[] Write(Request request)
    {
        using var text = new StringWriter(CultureInfo.InvariantCulture);
        JsonSerializer.Create(Settings).Serialize(text, request);
        return Encoding.UTF8.GetBytes(text.ToString());
    }

    public Reply Read(byte[] message)
    {
        using var json = new JsonTextReader(new StringReader(Encoding.UTF8.GetString(message)));
        return JsonSerializer.Create(Settings).Deserialize<Reply>(json)!;
    }
}
