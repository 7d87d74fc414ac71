using System;

namespace Lockhit
{
    /// <summary>Positions, sizes and speeds, in steps of 1/65536. It rounds to the nearest, and saturates.</summary>
    public partial struct Fixed
    {
        public static implicit operator Fixed(int whole) => FromRaw((long)whole * One);
        public static explicit operator Fixed(Amount amount) => FromRaw(amount.Raw);
        public static explicit operator Fixed(long whole) => FromFraction(whole, 1);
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

        public static Fixed Sqrt(Fixed value) => FromRaw(Extern.lockhit_fixed_sqrt(value.raw));
        /// <summary>The exact square, to compare with <see cref="Vec2.LengthSquared"/>.</summary>
        public static Wide Square(Fixed value) => Wide.FromRaw((long)value.raw * value.raw);

        public static Fixed operator *(Fixed a, Fixed b)
        {
            long product = (long)a.raw * b.raw;
            return FromRaw((product + One / 2 + (product >> 63)) >> 16);
        }
        public static Fixed operator *(Fixed a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Fixed operator /(Fixed a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));
    }
}
