using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// A seeded generator, not for secrets. It is a value, so keep it in a field that is not readonly: a copy
    /// draws the same numbers again.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Rng
    {
        ulong word0, word1, word2, word3;

        public Rng(ulong seed) : this() { Native.Check(lockhit_rng_seed(ref this, seed)); }

        /// <summary>64 random bits.</summary>
        public ulong Next() => Native.Checked(lockhit_rng_next(ref this, out ulong bits), bits);
        /// <summary>Both ends are included.</summary>
        public long Between(long low, long high) =>
            Native.Checked(lockhit_rng_between(ref this, low, high, out long value), value);
        public int Between(int low, int high) => (int)Between((long)low, (long)high);
        public Fixed Between(Fixed low, Fixed high) => Fixed.FromRaw(Between(low.Raw, high.Raw));
        public Amount Between(Amount low, Amount high) => Amount.FromRaw(Between(low.Raw, high.Raw));
        public bool Chance(Ratio probability) =>
            Native.Checked(lockhit_rng_chance(ref this, probability.Raw, out int won), won != 0);
        public Angle Angle() => Native.Checked(lockhit_rng_angle(ref this, out Angle angle), angle);

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_rng_seed(ref Rng rng, ulong seed);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_rng_next(ref Rng rng, out ulong bits);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_rng_between(ref Rng rng, long low, long high, out long value);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_rng_chance(ref Rng rng, long probability, out int won);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_rng_angle(ref Rng rng, out Angle angle);
    }
}
