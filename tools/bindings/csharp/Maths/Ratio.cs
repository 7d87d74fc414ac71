namespace Lockhit
{
    /// <summary>Percentages, chances and coefficients, in millionths: 20% of 1,000 is exactly 200.</summary>
    public partial struct Ratio
    {
        internal const long One = 1000000;
        public static Ratio Percent(long whole) => FromFraction(whole, 100);
        public static Ratio operator *(Ratio a, Ratio b) => FromRaw(Arithmetic.Scale(a.raw, b.raw, One));
        public static Ratio operator /(Ratio a, Ratio b) => FromRaw(Arithmetic.Scale(a.raw, One, b.raw));
    }
}
