using System;

namespace Lockhit
{
    /// <summary>
    /// A unit. Once that is removed the id is stale, and matches no later one. The default is nobody.
    /// Raw is the id as a number, for the game's own commands. Units' numbers sort as C++ sorts them.
    /// </summary>
    public partial struct UnitId
    {
        public UnitId(ulong raw) { this.raw = raw; }

        public static UnitId None => default(UnitId);
        /// <summary>The 17 of unit[17].health, or -1 for nobody.</summary>
        public int Index => unchecked((int)(Raw >> 32) - 1);
        internal uint Generation => unchecked((uint)Raw);

        public override string ToString() => Raw == 0 ? "no unit" : "unit[" + Index + "]";
    }
}
