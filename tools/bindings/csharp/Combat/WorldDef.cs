using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>A capacity of zero has the default that docs/world.md lists.</summary>
    public sealed class WorldDef
    {
        public ulong Seed;
        /// <summary>A game with callbacks gives its own name, which its replays then ask for.</summary>
        public string Name;
        public uint BehaviourVersion = 1;
        public uint MaxUnits, MaxCasts, MaxCarriers, MaxStatuses, MaxDelayedActions, MaxDisplacements, MaxMemories;
        public uint MaxHitsPerTick, MaxEventsPerTick;

        internal unsafe NativeWorldDef ToNative(Pins pins) => new NativeWorldDef
        {
            size = (uint)sizeof(NativeWorldDef),
            behaviourVersion = BehaviourVersion,
            seed = Seed,
            maxUnits = MaxUnits,
            maxCasts = MaxCasts,
            maxCarriers = MaxCarriers,
            maxStatuses = MaxStatuses,
            maxDelayedActions = MaxDelayedActions,
            maxDisplacements = MaxDisplacements,
            maxMemories = MaxMemories,
            maxHitsPerTick = MaxHitsPerTick,
            maxEventsPerTick = MaxEventsPerTick,
            name = pins.Text(Name)
        };
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeWorldDef
    {
        internal uint size, behaviourVersion;
        internal ulong seed;
        internal uint maxUnits, maxCasts, maxCarriers, maxStatuses, maxDelayedActions, maxDisplacements, maxMemories;
        internal uint maxHitsPerTick, maxEventsPerTick, reserved;
        internal IntPtr name, callbacks;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct UnitDef
    {
        internal uint size;
        public UnitTypeId Type;
        /// <summary>The game's own id for it.</summary>
        public ulong GameId;
        /// <summary>From 0 to 255.</summary>
        public int Team;
        int hasSeat;
        Seat seat;
        /// <summary>Where it starts and respawns.</summary>
        public Vec2 Position;
        public Angle Heading;
        /// <summary>Of the unit and, to begin with, each of its skills. From 1 to 255.</summary>
        public int Level;
        /// <summary>How long its skills take to become ready.</summary>
        public uint ReadyInTicks;
        int hasPatrol;
        Vec2 patrol;
        internal uint reserved;

        public UnitDef(UnitTypeId type, int team, Vec2 position = default(Vec2), Seat seat = Seat.None) : this()
        {
            Type = type;
            Team = team;
            Seat = seat;
            Position = position;
            Level = 1;
        }

        /// <summary>Who may give it orders. By default, nobody.</summary>
        public Seat Seat
        {
            get { return hasSeat != 0 ? seat : Seat.None; }
            set
            {
                hasSeat = 1;
                seat = value;
            }
        }

        /// <summary>With no other order, it walks to and fro between here and its start.</summary>
        public Vec2? Patrol
        {
            get { return hasPatrol != 0 ? patrol : (Vec2?)null; }
            set
            {
                hasPatrol = value.HasValue ? 1 : 0;
                patrol = value.GetValueOrDefault();
            }
        }
    }
}
