namespace Lockhit
{
    /// <summary>Exact products of two Fixed values, and fractions of a tick: 64 bits, 32 of them fraction.</summary>
    public partial struct Wide
    {
        const long One = 1L << 32;
        public static Amount Sqrt(Wide value) => Amount.FromRaw(Extern.lockhit_wide_sqrt(value.raw));
    }
}
