using System;

namespace Lockhit
{
    /// <summary>Exact products of two Fixed values, and fractions of a tick: 64 bits, 32 of them fraction.</summary>
    public struct Wide : IEquatable<Wide>, IComparable<Wide>
    {
        readonly long raw;

        Wide(long raw) { this.raw = raw; }

        public long Raw => raw;
        /// <summary>From a count of 2^-32ths, saturated.</summary>
        public static Wide FromRaw(long raw) => new Wide(Math.Max(-long.MaxValue, raw));
        /// <summary>The nearest value to decimal text.</summary>
        public static Wide Parse(string text) => FromRaw(Arithmetic.Parse(FieldType.Wide, text));
        public override string ToString() => Arithmetic.Text(FieldType.Wide, raw);

        const long One = 1L << 32;
        public static Wide FromFraction(long numerator, long denominator) =>
            FromRaw(Arithmetic.Scale(numerator, One, denominator));
        /// <summary>For drawing only: floating point differs between machines.</summary>
        public double ToDouble() => raw / (double)One;
        public static Amount Sqrt(Wide value) => Amount.FromRaw(Arithmetic.lockhit_wide_sqrt(value.raw));

        public static Wide operator -(Wide a) => FromRaw(-(long)a.raw);
        public static Wide operator +(Wide a, Wide b) => FromRaw(Arithmetic.Add(a.raw, b.raw));
        public static Wide operator -(Wide a, Wide b) => a + -b;
        public static Wide operator *(Wide a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Wide operator *(long times, Wide a) => a * times;
        public static Wide operator /(Wide a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));

        public bool Equals(Wide other) => raw == other.raw;
        public override bool Equals(object other) => other is Wide && Equals((Wide)other);
        public override int GetHashCode() => raw.GetHashCode();
        public static bool operator ==(Wide a, Wide b) => a.raw == b.raw;
        public static bool operator !=(Wide a, Wide b) => a.raw != b.raw;
        public int CompareTo(Wide other) => raw.CompareTo(other.raw);
        public static bool operator <(Wide a, Wide b) => a.raw < b.raw;
        public static bool operator >(Wide a, Wide b) => a.raw > b.raw;
        public static bool operator <=(Wide a, Wide b) => a.raw <= b.raw;
        public static bool operator >=(Wide a, Wide b) => a.raw >= b.raw;
    }
}
