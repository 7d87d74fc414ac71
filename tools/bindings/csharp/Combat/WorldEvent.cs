using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>lockhit/combat/event.hpp says what each kind's fields hold.</summary>
    public enum EventKind : uint
    {
        SeatJoined, SeatLeft, CommandDropped, CastStarted, CastReleased, CastInterrupted, Hit, Damage, Absorbed,
        Heal, StatusAdded, StatusRemoved, StatusResisted, CarrierStarted, CarrierEnded, Displaced, Death, Spawn,
        Signal, LimitReached
    }

    /// <summary>A pool that can fill, or the depth to which triggers can set each other off.</summary>
    public enum Limit : uint
    {
        Units, Casts, Carriers, Statuses, DelayedActions, Displacements, Memories, Hits, Events, TriggerDepth
    }

    /// <summary>Something that happened in a tick, for presentation.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct WorldEvent
    {
        internal uint size;
        public readonly EventKind Kind;
        public readonly EventKey Key;
        public readonly UnitId Source;
        public readonly UnitId Target;
        public readonly Amount Amount;
        public readonly Vec2 Point;
        public readonly Angle Heading;
        readonly uint detail;
        public readonly SkillId Skill;
        public readonly CarrierTypeId Carrier;
        /// <summary>The Id of that carrier's view, or 0.</summary>
        public readonly ulong CarrierId;

        // Only the one that the kind names means anything.
        public Refusal Refusal => (Refusal)detail;
        public Limit Limit => (Limit)detail;
        public StatusId Status => (StatusId)detail;
        public SignalId Signal => (SignalId)detail;
        public DamageTypeId DamageType => (DamageTypeId)detail;
    }
}
