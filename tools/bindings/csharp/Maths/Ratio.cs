using System;

namespace Lockhit
{
    /// <summary>Percentages, chances and coefficients, in millionths: 20% of 1,000 is exactly 200.</summary>
    public partial struct Ratio
    {
        Ratio(long raw) { this.raw = raw; }

        /// <summary>From a count of millionths, saturated.</summary>
        public static Ratio FromRaw(long raw) => new Ratio(Math.Max(-long.MaxValue, raw));
        /// <summary>The nearest value to decimal text such as 0.35 or 35%.</summary>
        public static Ratio Parse(string text) => FromRaw(Calls.NumberParse(FieldType.Ratio, text));
        public override string ToString() => Calls.NumberText(FieldType.Ratio, raw);

        internal const long One = 1000000;
        public static Ratio Percent(long whole) => FromFraction(whole, 100);
        public static Ratio FromFraction(long numerator, long denominator) =>
            FromRaw(Arithmetic.Scale(numerator, One, denominator));
        /// <summary>For drawing only: floating point differs between machines.</summary>
        public double ToDouble() => raw / (double)One;

        public static Ratio operator *(Ratio a, Ratio b) => FromRaw(Arithmetic.Scale(a.raw, b.raw, One));
        public static Ratio operator /(Ratio a, Ratio b) => FromRaw(Arithmetic.Scale(a.raw, One, b.raw));
        public static Ratio operator -(Ratio a) => FromRaw(-(long)a.raw);
        public static Ratio operator +(Ratio a, Ratio b) => FromRaw(Arithmetic.Add(a.raw, b.raw));
        public static Ratio operator -(Ratio a, Ratio b) => a + -b;
        public static Ratio operator *(Ratio a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Ratio operator *(long times, Ratio a) => a * times;
        public static Ratio operator /(Ratio a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));
    }
}
