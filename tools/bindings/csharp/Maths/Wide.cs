using System;

namespace Lockhit
{
    /// <summary>Exact products of two Fixed values, and fractions of a tick: 64 bits, 32 of them fraction.</summary>
    public partial struct Wide
    {
        Wide(long raw) { this.raw = raw; }

        /// <summary>From a count of 2^-32ths, saturated.</summary>
        public static Wide FromRaw(long raw) => new Wide(Math.Max(-long.MaxValue, raw));
        /// <summary>The nearest value to decimal text.</summary>
        public static Wide Parse(string text) => FromRaw(Calls.NumberParse(FieldType.Wide, text));
        public override string ToString() => Calls.NumberText(FieldType.Wide, raw);

        const long One = 1L << 32;
        public static Wide FromFraction(long numerator, long denominator) =>
            FromRaw(Arithmetic.Scale(numerator, One, denominator));
        /// <summary>For drawing only: floating point differs between machines.</summary>
        public double ToDouble() => raw / (double)One;
        public static Amount Sqrt(Wide value) => Amount.FromRaw(Extern.lockhit_wide_sqrt(value.raw));

        public static Wide operator -(Wide a) => FromRaw(-(long)a.raw);
        public static Wide operator +(Wide a, Wide b) => FromRaw(Arithmetic.Add(a.raw, b.raw));
        public static Wide operator -(Wide a, Wide b) => a + -b;
        public static Wide operator *(Wide a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Wide operator *(long times, Wide a) => a * times;
        public static Wide operator /(Wide a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));
    }
}
