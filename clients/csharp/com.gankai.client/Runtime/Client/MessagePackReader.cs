#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Gankai
{
    /// <summary>Reads the MessagePack values of one message. A damaged one throws InvalidDataException.</summary>
    sealed class MessagePackReader
    {
        readonly byte[] message;
        int at;

        public MessagePackReader(byte[] message) => this.message = message;

        /// <summary>Takes the next value if it is nil.</summary>
        public bool Nil()
        {
            var isNil = Next() == 0xc0;
            if (!isNil) at--;
            return isNil;
        }

        public bool Bool() => Next() switch { 0xc2 => false, 0xc3 => true, _ => throw Expected("a bool") };

        public long Long() => Whole(Next()) ?? throw Expected("a whole number");

        public double Double() => Next() switch
        {
            0xca => BitConverter.Int32BitsToSingle((int)Number(4)),
            0xcb => BitConverter.Int64BitsToDouble(Number(8)),
            var code => Whole(code) ?? throw Expected("a number"),
        };

        public string String()
        {
            var size = TextSize(Next()) ?? throw Expected("a string");
            return Encoding.UTF8.GetString(message, Take(size), (int)size);
        }

        /// <summary>The number of keys, each of which comes before its value.</summary>
        public long Map() => Count(Next(), 0x80, 0xde) ?? throw Expected("a map");

        public List<T> Items<T>(Func<MessagePackReader, T> read)
        {
            var items = new List<T>();
            for (var left = Count(Next(), 0x90, 0xdc) ?? throw Expected("an array"); left > 0; left--)
                items.Add(read(this));
            return items;
        }

        /// <summary>Passes over a value of any type. It does not recurse, so no nesting is too deep.</summary>
        public void Skip()
        {
            for (long left = 1; left > 0; left--)
            {
                var code = Next();
                if (Count(code, 0x80, 0xde) is { } keys) left += 2 * keys;
                else if (Count(code, 0x90, 0xdc) is { } items) left += items;
                else if (Whole(code) == null) Take(TextSize(code) ?? code switch
                {
                    0xc0 or 0xc2 or 0xc3 => 0,
                    >= 0xc4 and <= 0xc6 => Number(1 << (code - 0xc4)),
                    >= 0xc7 and <= 0xc9 => Number(1 << (code - 0xc7)) + 1,
                    0xca or 0xcb => 4 << (code - 0xca),
                    >= 0xd4 and <= 0xd8 => (1 << (code - 0xd4)) + 1,
                    _ => throw Expected("a value"),
                });
            }
        }

        long? Whole(int code)
        {
            if (code < 0x80 || code >= 0xe0) return (sbyte)code;
            if (code >= 0xcc && code <= 0xcf) return Number(1 << (code - 0xcc));
            if (code < 0xd0 || code > 0xd3) return null;
            var bytes = 1 << (code - 0xd0);
            var unused = 64 - 8 * bytes;
            return Number(bytes) << unused >> unused; // Extends the sign.
        }

        long? TextSize(int code) =>
            code >> 5 == 5 ? code & 31 : code >= 0xd9 && code <= 0xdb ? Number(1 << (code - 0xd9)) : (long?)null;

        /// <summary>The length of an array or a map, which has a short format and two long ones.</summary>
        long? Count(int code, int shortFormat, int longFormat) =>
            (code & 0xf0) == shortFormat ? code & 15 : (code & 0xfe) == longFormat ? Number(2 << (code & 1)) : (long?)null;

        int Next() => message[Take(1)];

        long Number(int bytes)
        {
            long number = 0;
            for (var from = Take(bytes); from < at; from++) number = (number << 8) | message[from];
            return number;
        }

        /// <summary>Moves past so many bytes, and returns where they start.</summary>
        int Take(long bytes)
        {
            if (bytes > message.Length - at) throw Expected("more");
            at += (int)bytes;
            return at - (int)bytes;
        }

        InvalidDataException Expected(string what) => new($"a reply is not the protocol's: expected {what} at byte {at}");
    }
}
