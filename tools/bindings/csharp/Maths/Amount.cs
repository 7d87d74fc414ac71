using System;

namespace Lockhit
{
    /// <summary>Health, damage, stats and distances across the world: 64 bits, in steps of 1/65536.</summary>
    public partial struct Amount
    {
        Amount(long raw) { this.raw = raw; }

        /// <summary>From a count of steps, saturated.</summary>
        public static Amount FromRaw(long raw) => new Amount(Math.Max(-long.MaxValue, raw));
        /// <summary>The nearest value to decimal text such as 1e12.</summary>
        public static Amount Parse(string text) => FromRaw(Calls.NumberParse(FieldType.Amount, text));
        public override string ToString() => Calls.NumberText(FieldType.Amount, raw);

        const long One = Constants.One;
        public static Amount MaxValue => FromRaw(long.MaxValue);
        public static implicit operator Amount(long whole) => FromFraction(whole, 1);
        public static implicit operator Amount(Fixed value) => FromRaw(value.Raw);
        // Without these, a cast would go by way of an integer and drop the fraction.
        [Obsolete(Arithmetic.NoFloats, true)]
        public static explicit operator Amount(double value) => throw new InvalidCastException(Arithmetic.NoFloats);
        [Obsolete(Arithmetic.NoFloats, true)]
        public static explicit operator Amount(decimal value) => throw new InvalidCastException(Arithmetic.NoFloats);
        public static Amount FromFraction(long numerator, long denominator) =>
            FromRaw(Arithmetic.Scale(numerator, One, denominator));
        /// <summary>For drawing only: floating point differs between machines.</summary>
        public double ToDouble() => raw / (double)One;

        /// <summary>The nearest whole number, ties away from zero.</summary>
        public long Round() => Arithmetic.Scale(raw, 1, One);
        public long Floor() => raw >> 16;
        public long Ceiling() => -(-this).Floor();
        public static Amount Abs(Amount value) => value.raw < 0 ? -value : value;
        public static Amount Min(Amount a, Amount b) => a < b ? a : b;
        public static Amount Max(Amount a, Amount b) => a < b ? b : a;
        public static Amount Sqrt(Amount value) => FromRaw(Extern.lockhit_amount_sqrt(value.raw));

        public static Amount operator *(Amount a, Amount b) => FromRaw(Arithmetic.Scale(a.raw, b.raw, One));
        public static Amount operator /(Amount a, Amount b) => FromRaw(Arithmetic.Scale(a.raw, One, b.raw));
        public static Amount operator *(Amount a, Ratio b) => FromRaw(Arithmetic.Scale(a.raw, b.Raw, Ratio.One));
        public static Amount operator *(Ratio a, Amount b) => b * a;
        public static Amount operator -(Amount a) => FromRaw(-(long)a.raw);
        public static Amount operator +(Amount a, Amount b) => FromRaw(Arithmetic.Add(a.raw, b.raw));
        public static Amount operator -(Amount a, Amount b) => a + -b;
        public static Amount operator *(Amount a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Amount operator *(long times, Amount a) => a * times;
        public static Amount operator /(Amount a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));
    }
}
