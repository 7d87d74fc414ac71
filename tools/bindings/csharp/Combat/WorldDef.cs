using System;

namespace Lockhit
{
    /// <summary>A capacity of zero is the most that there can be.</summary>
    public sealed class WorldDef
    {
        public ulong Seed;
        /// <summary>A game with callbacks gives its own name, which its replays then ask for.</summary>
        public string Name;
        public uint BehaviourVersion = 1;
        public uint MaxUnits, MaxCasts, MaxCarriers, MaxStatuses, MaxDelayedActions, MaxDisplacements, MaxMemories;
        public uint MaxHitsPerTick, MaxEventsPerTick;

        internal NativeWorldDef ToNative(Pins pins) => new NativeWorldDef
        {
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

    public partial struct UnitDef
    {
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
    }
}
