using System.Runtime.InteropServices;

// Copies of parts of a world, as they stood when asked for.
namespace Lockhit
{
    [StructLayout(LayoutKind.Sequential)]
    public struct UnitView
    {
        internal uint size;
        public readonly UnitTypeId Type;
        public readonly UnitId Id;
        public readonly ulong GameId;
        public readonly Amount Health;
        public readonly Amount MaxHealth;
        public readonly Amount Resource;
        /// <summary>What its shields can still absorb.</summary>
        public readonly Amount Shield;
        public readonly Body Body;
        public readonly Angle Heading;
        readonly Vec2 goal;
        readonly int hasGoal;
        public readonly int Team;
        public readonly Seat Seat;
        readonly int alive;
        readonly int casting;
        readonly int freeToWalk;

        /// <summary>Where it is walking to.</summary>
        public Vec2? Goal => hasGoal != 0 ? goal : (Vec2?)null;
        /// <summary>False while it waits to respawn.</summary>
        public bool Alive => alive != 0;
        /// <summary>Winding up or channelling.</summary>
        public bool Casting => casting != 0;
        public bool FreeToWalk => freeToWalk != 0;
    }

    /// <summary>What a skill is aimed at.</summary>
    public enum Aim : uint { None, Unit, Point, Direction }

    [StructLayout(LayoutKind.Sequential)]
    public struct SkillView
    {
        internal uint size;
        public readonly SkillId Id;
        public readonly Amount Range;
        public readonly int Level;
        public readonly Aim Aim;
        readonly int passive;
        readonly int autocast;
        /// <summary>How many casts are ready.</summary>
        public readonly uint Charges;
        /// <summary>The tick by which all are.</summary>
        public readonly uint RechargedAt;

        public bool Passive => passive != 0;
        public bool Autocast => autocast != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct StatusView
    {
        internal uint size;
        public readonly StatusId Id;
        public readonly UnitId Source;
        public readonly Amount Shield;
        public readonly uint Stacks;
        readonly uint endsAt;

        /// <summary>A tick, or null for one that lasts until it is removed.</summary>
        public uint? EndsAt => Native.Optional(endsAt);
    }

    /// <summary>A projectile, zone, aura or trap.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CarrierView
    {
        internal uint size;
        public readonly CarrierTypeId Type;
        /// <summary>Never 0. Its events have this as their CarrierId.</summary>
        public readonly ulong Id;
        public readonly UnitId Caster;
        public readonly ShapePose Pose;
    }
}
