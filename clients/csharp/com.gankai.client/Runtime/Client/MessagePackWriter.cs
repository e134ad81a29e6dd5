#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Gankai
{
    /// <summary>Writes MessagePack values into a buffer that it keeps from one message to the next.</summary>
    sealed class MessagePackWriter
    {
        byte[] buffer = new byte[4096];
        int length;
        (int Start, int Count) map;

        public void Reset() => length = 0;

        public byte[] ToArray() => buffer.AsSpan(0, length).ToArray();

        /// <summary>Pass what it returns to <see cref="EndMap"/>, which writes the number of keys.</summary>
        public (int Start, int Count) BeginMap()
        {
            var outer = map;
            map = (length, 0);
            Code(0x80);
            return outer;
        }

        public MessagePackWriter Key(string name)
        {
            map.Count++;
            Value(name);
            return this;
        }

        public void EndMap((int Start, int Count) outer)
        {
            if (map.Count < 16) buffer[map.Start] |= (byte)map.Count;
            else
            {
                // The one byte that was set aside is too short a header.
                Reserve(4);
                Buffer.BlockCopy(buffer, map.Start + 1, buffer, map.Start + 5, length - map.Start - 1);
                var end = length + 4;
                length = map.Start;
                Code(0xdf, map.Count, 4);
                length = end;
            }
            map = outer;
        }

        public void Nil() => Code(0xc0);

        public void Value(bool value) => Code(value ? 0xc3 : 0xc2);

        public void Value(long value)
        {
            if (value >= -32 && value < 128) Code((byte)value);
            else if (value == (short)value) Code(0xd1, value, 2);
            else if (value == (int)value) Code(0xd2, value, 4);
            else Code(0xd3, value, 8);
        }

        /// <summary>In the shortest form that loses nothing. A game's floats take five bytes.</summary>
        public void Value(double value)
        {
            var bits = BitConverter.DoubleToInt64Bits(value);
            if (Math.Abs(value) < 32768 && BitConverter.DoubleToInt64Bits((long)value) == bits) Value((long)value);
            else if ((double)(float)value == value) Code(0xca, BitConverter.SingleToInt32Bits((float)value), 4);
            else Code(0xcb, bits, 8);
        }

        public void Value(string? text)
        {
            if (text == null)
            {
                Nil();
                return;
            }
            var size = Encoding.UTF8.GetByteCount(text);
            if (size < 32) Code(0xa0 | size);
            else Code(0xdb, size, 4);
            Reserve(size);
            length += Encoding.UTF8.GetBytes(text, 0, text.Length, buffer, length);
        }

        /// <summary>A bool, a string or a number of any type.</summary>
        public void Scalar(object? value)
        {
            if (value is bool flag) Value(flag);
            else if (value is null or string) Value((string?)value);
            else Value(Convert.ToDouble(value, CultureInfo.InvariantCulture));
        }

        /// <summary>An enum's member, as the word at that index.</summary>
        public void Word(string[] words, int index, string type) =>
            Value((uint)index < words.Length ? words[index] : throw new ArgumentException($"{index} is no {type}"));

        public void Items<T>(IReadOnlyList<T>? items, Action<MessagePackWriter, T> write)
        {
            if (items == null) Nil();
            else if (items.Count < 16) Code(0x90 | items.Count);
            else Code(0xdd, items.Count, 4);
            for (var at = 0; at < items?.Count; at++) write(this, items[at]);
        }

        public void Entries<T>(Dictionary<string, T> entries, Action<MessagePackWriter, T> write)
        {
            var outer = BeginMap();
            foreach (var entry in entries) write(Key(entry.Key), entry.Value);
            EndMap(outer);
        }

        /// <summary>A format's first byte, and then so many bytes of a number, the highest first.</summary>
        void Code(int code, long number = 0, int bytes = 0)
        {
            Reserve(1 + bytes);
            buffer[length++] = (byte)code;
            while (bytes-- > 0) buffer[length++] = (byte)(number >> (8 * bytes));
        }

        void Reserve(int bytes)
        {
            if (length + bytes > buffer.Length) Array.Resize(ref buffer, 2 * (length + bytes));
        }
    }
}
