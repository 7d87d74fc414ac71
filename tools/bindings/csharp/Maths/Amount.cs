namespace Lockhit
{
    /// <summary>Health, damage, stats and distances across the world: 64 bits, in steps of 1/65536.</summary>
    public partial struct Amount
    {
        public static implicit operator Amount(long whole) => FromFraction(whole, 1);
        public static implicit operator Amount(Fixed value) => FromRaw(value.Raw);
        public static Amount Sqrt(Amount value) => FromRaw(Extern.lockhit_amount_sqrt(value.raw));
        public static Amount operator *(Amount a, Amount b) => FromRaw(Arithmetic.Scale(a.raw, b.raw, One));
    }
}
