namespace Lockhit
{
    public partial struct Order
    {
        public static Order Stop(UnitId unit) => new Order { Unit = unit };
        public static Order Move(UnitId unit, Vec2 to) => new Order { Kind = OrderKind.Move, Unit = unit, Point = to };
        public static Order Cast(UnitId unit, int slot, Vec2 at = default(Vec2)) =>
            new Order { Kind = OrderKind.Cast, Unit = unit, Slot = slot, Point = at };
        public static Order Cast(UnitId unit, int slot, UnitId at) =>
            new Order { Kind = OrderKind.Cast, Unit = unit, Slot = slot, Target = at };
    }
}
