using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// A unit. Once that is removed the id is stale, and matches no later one. The default is nobody.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct UnitId : IEquatable<UnitId>
    {
        readonly ulong raw;

        public UnitId(ulong raw) { this.raw = raw; }

        /// <summary>The id as a number, for the game's own commands. Units' numbers sort as C++ sorts them.</summary>
        public ulong Raw => raw;
        public static UnitId None => default(UnitId);
        /// <summary>The 17 of unit[17].health, or -1 for nobody.</summary>
        public int Index => unchecked((int)(Raw >> 32) - 1);

        public bool Equals(UnitId other) => Raw == other.Raw;
        public override bool Equals(object other) => other is UnitId && Equals((UnitId)other);
        public override int GetHashCode() => Raw.GetHashCode();
        public override string ToString() => Raw == 0 ? "no unit" : "unit[" + Index + "]";
        public static bool operator ==(UnitId a, UnitId b) => a.Raw == b.Raw;
        public static bool operator !=(UnitId a, UnitId b) => a.Raw != b.Raw;
    }

    // The entries of a ruleset, which are valid only with that ruleset.
    public enum UnitTypeId : uint { None }
    public enum SkillId : uint { None }
    public enum StatusId : uint { None }
    public enum CarrierTypeId : uint { None }
    public enum DamageTypeId : uint { None }
    public enum SignalId : uint { None }
}
