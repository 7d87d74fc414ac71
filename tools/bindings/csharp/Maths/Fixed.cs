using System;

namespace Lockhit
{
    /// <summary>Positions, sizes and speeds, in steps of 1/65536. It rounds to the nearest, and saturates.</summary>
    public partial struct Fixed
    {
        Fixed(int raw) { this.raw = raw; }

        /// <summary>From a count of steps, saturated.</summary>
        public static Fixed FromRaw(long raw) =>
            new Fixed((int)Math.Max(-int.MaxValue, Math.Min(int.MaxValue, raw)));
        /// <summary>The nearest value to decimal text such as -0.1.</summary>
        public static Fixed Parse(string text) => FromRaw(Calls.NumberParse(FieldType.Fixed, text));
        public override string ToString() => Calls.NumberText(FieldType.Fixed, raw);

        const int One = Constants.One;
        public static Fixed MaxValue => FromRaw(int.MaxValue);
        public static implicit operator Fixed(int whole) => FromRaw((long)whole * One);
        public static explicit operator Fixed(Amount amount) => FromRaw(amount.Raw);
        public static explicit operator Fixed(long whole) => FromFraction(whole, 1);
        // Without these, a cast would go by way of an integer and drop the fraction.
        [Obsolete(Arithmetic.NoFloats, true)]
        public static explicit operator Fixed(double value) => throw new InvalidCastException(Arithmetic.NoFloats);
        [Obsolete(Arithmetic.NoFloats, true)]
        public static explicit operator Fixed(decimal value) => throw new InvalidCastException(Arithmetic.NoFloats);
        public static Fixed FromFraction(long numerator, long denominator) =>
            FromRaw(Arithmetic.Scale(numerator, One, denominator));
        /// <summary>For drawing only: floating point differs between machines.</summary>
        public double ToDouble() => raw / (double)One;
        /// <summary>
        /// The nearest value to a player's input, to send in a command. Never for a value that each machine
        /// works out for itself.
        /// </summary>
        public static Fixed FromInput(double value)
        {
            if (!(Math.Abs(value) * One <= int.MaxValue))
            {
                throw new ArgumentOutOfRangeException(nameof(value), value, "A Fixed is within 32,768 of zero.");
            }
            return FromRaw((long)Math.Round(value * One, MidpointRounding.AwayFromZero));
        }

        /// <summary>The nearest whole number, ties away from zero.</summary>
        public int Round() => (int)Arithmetic.Scale(raw, 1, One);
        public int Floor() => raw >> 16;
        public int Ceiling() => -(-this).Floor();
        public static Fixed Abs(Fixed value) => value.raw < 0 ? -value : value;
        public static Fixed Min(Fixed a, Fixed b) => a < b ? a : b;
        public static Fixed Max(Fixed a, Fixed b) => a < b ? b : a;
        public static Fixed Sqrt(Fixed value) => FromRaw(Extern.lockhit_fixed_sqrt(value.raw));
        /// <summary>The exact square, to compare with <see cref="Vec2.LengthSquared"/>.</summary>
        public static Wide Square(Fixed value) => Wide.FromRaw((long)value.raw * value.raw);

        public static Fixed operator *(Fixed a, Fixed b)
        {
            long product = (long)a.raw * b.raw;
            return FromRaw((product + One / 2 + (product >> 63)) >> 16);
        }
        public static Fixed operator /(Fixed a, Fixed b) => FromRaw(Arithmetic.Scale(a.raw, One, b.raw));
        public static Fixed operator *(Fixed a, Ratio b) => FromRaw(Arithmetic.Scale(a.raw, b.Raw, Ratio.One));
        public static Fixed operator *(Ratio a, Fixed b) => b * a;
        public static Fixed operator -(Fixed a) => FromRaw(-(long)a.raw);
        public static Fixed operator +(Fixed a, Fixed b) => FromRaw(Arithmetic.Add(a.raw, b.raw));
        public static Fixed operator -(Fixed a, Fixed b) => a + -b;
        public static Fixed operator *(Fixed a, int times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Fixed operator *(Fixed a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Fixed operator /(Fixed a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));
        public static Fixed operator *(int times, Fixed a) => a * times;
        public static Fixed operator /(Fixed a, int parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));
    }
}
