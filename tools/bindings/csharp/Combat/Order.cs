using System.Runtime.InteropServices;

namespace Lockhit
{
    public enum OrderKind : uint { Stop, Move, Cast }

    /// <summary>Why an order was dropped.</summary>
    public enum Refusal : uint
    {
        None, Malformed, StaleUnit, NotYours, DeadUnit, NoSuchSkill, Blocked, Busy, CoolingDown, CannotPay,
        BadTarget, OutOfRange, WorldFull
    }

    /// <summary>What a player tells one unit to do.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Order
    {
        internal uint size;
        public OrderKind Kind;
        public UnitId Unit;
        public UnitId Target;
        /// <summary>Where to move to or to aim, when there is no target.</summary>
        public Vec2 Point;
        /// <summary>Which of the unit's skills to cast, from 0.</summary>
        public int Slot;
        readonly uint reserved;

        public static Order Stop(UnitId unit) => new Order { Unit = unit };
        public static Order Move(UnitId unit, Vec2 to) => new Order { Kind = OrderKind.Move, Unit = unit, Point = to };
        public static Order Cast(UnitId unit, int slot, Vec2 at = default(Vec2)) =>
            new Order { Kind = OrderKind.Cast, Unit = unit, Slot = slot, Point = at };
        public static Order Cast(UnitId unit, int slot, UnitId at) =>
            new Order { Kind = OrderKind.Cast, Unit = unit, Slot = slot, Target = at };
    }
}
