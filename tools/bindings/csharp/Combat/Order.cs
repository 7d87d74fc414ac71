namespace Lockhit
{
    public partial struct Order
    {
        /// <summary>The most orders that a unit has at once, with the one that it is carrying out.</summary>
        public const int MaxQueuedOrders = Constants.MaxQueuedOrders;
        /// <summary>The most units that one command orders.</summary>
        public const int MaxSelection = Constants.MaxSelection;

        public static Order Stop(UnitId unit) => new Order { Unit = unit };
        public static Order Move(UnitId unit, Vec2 to) => new Order { Kind = OrderKind.Move, Unit = unit, Point = to };
        public static Order Cast(UnitId unit, int slot, Vec2 at = default(Vec2)) =>
            new Order { Kind = OrderKind.Cast, Unit = unit, Slot = slot, Point = at };
        public static Order Cast(UnitId unit, int slot, UnitId at) =>
            new Order { Kind = OrderKind.Cast, Unit = unit, Slot = slot, Target = at };
        public static Order Attack(UnitId unit, UnitId target) =>
            new Order { Kind = OrderKind.Attack, Unit = unit, Target = target };
        public static Order AttackMove(UnitId unit, Vec2 to) =>
            new Order { Kind = OrderKind.AttackMove, Unit = unit, Point = to };
        public static Order Hold(UnitId unit) => new Order { Kind = OrderKind.Hold, Unit = unit };
        public static Order Follow(UnitId unit, UnitId target) =>
            new Order { Kind = OrderKind.Follow, Unit = unit, Target = target };
        public static Order CastInRange(UnitId unit, int slot, Vec2 at = default(Vec2)) =>
            new Order { Kind = OrderKind.CastInRange, Unit = unit, Slot = slot, Point = at };
        public static Order CastInRange(UnitId unit, int slot, UnitId at) =>
            new Order { Kind = OrderKind.CastInRange, Unit = unit, Slot = slot, Target = at };
        public static Order Learn(UnitId unit, int slot) =>
            new Order { Kind = OrderKind.Learn, Unit = unit, Slot = slot };
        public static Order Buy(UnitId unit, SkillId item) =>
            new Order { Kind = OrderKind.Buy, Unit = unit, Item = item };
        public static Order Sell(UnitId unit, int slot) =>
            new Order { Kind = OrderKind.Sell, Unit = unit, Slot = slot };

        /// <summary>The same order, queued.</summary>
        public Order AsQueued()
        {
            Order copy = this;
            copy.Queued = true;
            return copy;
        }
    }
}
