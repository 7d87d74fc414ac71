namespace Lockhit
{
    /// <summary>The library's arithmetic on raw values, which the number types share.</summary>
    static class Arithmetic
    {
        internal const string NoFloats = "Use Parse or FromFraction, or Fixed.FromInput for a player's input.";

        internal static long Add(long a, long b)
        {
            if (b > 0 ? a > long.MaxValue - b : a < -long.MaxValue - b)
            {
                return b > 0 ? long.MaxValue : -long.MaxValue;
            }
            return a + b;
        }

        internal static long Scale(long a, long b, long divisor) => Extern.lockhit_multiply_divide(a, b, divisor);
    }
}
