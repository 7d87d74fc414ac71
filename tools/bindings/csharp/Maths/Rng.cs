namespace Lockhit
{
    /// <remarks>It is a value, so keep it in a field that is not readonly.</remarks>
    public partial struct Rng
    {
        public Rng(ulong seed) : this() { Calls.RngSeed(ref this, seed); }

        /// <summary>64 random bits.</summary>
        public ulong Next() => Calls.RngNext(ref this);
        /// <summary>Both ends are included.</summary>
        public long Between(long low, long high) => Calls.RngBetween(ref this, low, high);
        public int Between(int low, int high) => (int)Between((long)low, (long)high);
        public Fixed Between(Fixed low, Fixed high) => Fixed.FromRaw(Between(low.Raw, high.Raw));
        public Amount Between(Amount low, Amount high) => Amount.FromRaw(Between(low.Raw, high.Raw));
        public bool Chance(Ratio probability) => Calls.RngChance(ref this, probability);
        public Angle Angle() => Calls.RngAngle(ref this);
    }
}
