#nullable enable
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

    public byte[] Write(Request request) =>
        Encoding.UTF8.GetBytes(JsonConvert.SerializeObject(request, Settings));

    public Reply Read(byte[] message) =>
        JsonConvert.DeserializeObject<Reply>(Encoding.UTF8.GetString(message), Settings)!;
}
