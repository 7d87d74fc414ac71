using System;
using System.Collections.Generic;
using System.Linq;
using Lockhit;
using static Siege;

static class OrderTests
{
    public static void AScenarioIsPlayedToItsEnding()
    {
        using (var world = new Siege())
        {
            world.Send(Order.Attack(Hero, Rival), Order.Move(Squire, new Vec2(19, 0)));
            world.RunTo(2);
            UnitView hero = world.GetUnit(Hero), rival = world.GetUnit(Rival);
            Check.That(hero.Order.Equals(Order.Attack(Hero, Rival)), "the hero attacks");
            CastView swing = hero.Cast.Value;
            Check.That(swing.Skill == Rules.FindSkill("swing") && swing.StartedAt == 1 && swing.ReleasedAt == 7,
                "it winds up");
            Check.That(rival.Order == null && rival.Cast == null && rival.RespawnsAt == null, "the rival is idle");
            Check.Same(Filled<Vec2>(points => world.GetPath(Squire, points)), new Vec2(19, 0));

            // The third swing of 40 lands in tick 67, and the keep's second in tick 107.
            world.RunTo(70);
            Check.Equal(97u, world.GetUnit(Rival).RespawnsAt);
            world.Send(Order.Attack(Squire, Siege.Keep));
            world.RunTo(106);
            Check.That(world.GetMatchEnd() == null, "it goes on");
            world.RunTo(107);
            Check.That(world.GetMatchEnd()?.Tick == 107 && world.GetMatchEnd()?.Winner == 0, "team 0 wins");
            Check.Equal(Seat.None, world.Event(EventKind.MatchEnded).Key.Seat);
        }
    }

    public static void OrdersOfEachKindAreQueuedAndListed()
    {
        using (var world = new Siege())
        {
            world.SetSkillLevel(Hero, 1, 1);
            world.Send(Order.Move(Hero, new Vec2(0, 9)), Order.AttackMove(Hero, new Vec2(1, 2)).AsQueued(),
                Order.Follow(Hero, Squire).AsQueued(), Order.CastInRange(Hero, 1, new Vec2(3, 4)).AsQueued(),
                Order.CastInRange(Hero, 0, Rival).AsQueued());
            world.Commands.Add(0, 9, Order.Hold(UnitId.None).AsQueued(), new[] { Rival, Squire, Hero });
            world.RunTo(1);
            Check.Same(Filled<Order>(orders => world.GetOrders(Hero, orders))
                    .Select(each => $"{each.Kind}/{each.Slot}/{each.Target.Index}/{each.Point.Y}/{each.Queued}"),
                "Move/0/-1/9/False", "AttackMove/0/-1/2/True", "Follow/0/1/0/True", "CastInRange/1/-1/4/True",
                "CastInRange/0/2/0/True", "Hold/0/-1/0/True");
            Check.Equal(OrderKind.Hold, world.GetUnit(Squire).Order?.Kind);
            WorldEvent dropped = world.Event(EventKind.CommandDropped);
            Check.That(dropped.Source == Rival && dropped.Refusal == Refusal.NotYours, "only the rival refuses");

            world.Send(Enumerable.Repeat(Order.Hold(Hero).AsQueued(), Order.MaxQueuedOrders - 6 + 1).ToArray());
            world.RunTo(2);
            Check.Equal(Refusal.QueueFull, world.Event(EventKind.CommandDropped).Refusal);
            List<UnitId> crowd = Enumerable.Range(1, Order.MaxSelection + 1)
                .Select(n => new UnitId((ulong)n << 32)).ToList();
            Check.Refuses(ErrorCode.Invalid, "has 501 units", () => world.Commands.Add(0, 0, Order.Hold(Hero), crowd));
            Check.Throws<ArgumentNullException>(() => world.Commands.Add(0, 0, Order.Hold(Hero), null));
        }
    }

    public static void AClientSendsAnOrderForASelection()
    {
        var one = new LockstepTests.Pipe();
        using (one)
        using (one.Other = new LockstepTests.Pipe { Other = one })
        using (Siege truth = new Siege(), copy = new Siege())
        using (var server = new Server(new ServerDef { SeatTokens = new[] { "a" } }, one, truth))
        using (var client = new Client(new ClientDef(0, "a"), one.Other, copy))
        {
            for (int frame = 0; frame < 90; ++frame)
            {
                server.Update(TimeSpan.FromMilliseconds(16 * frame));
                client.Update(TimeSpan.FromMilliseconds(16 * frame));
                if (frame == 30)
                {
                    client.Send(Order.Hold(UnitId.None), new List<UnitId> { Hero, Squire });
                }
            }
            Check.Same(new[] { Hero, Squire }.Select(unit => copy.GetUnit(unit).Order?.Kind),
                OrderKind.Hold, OrderKind.Hold);
            Check.Refuses(ErrorCode.Invalid, "has 0 units", () => client.Send(Order.Hold(Hero), new UnitId[0]));
            Check.Refuses(ErrorCode.Invalid, "desync", () => truth.SetLevel(Hero, 2));
        }
    }

    public static void AnItemIsBoughtAndSoldAndASkillIsLearnt()
    {
        using (var world = new Siege())
        {
            ShopItem boots = Rules.GetItems().Single();
            Check.That(Rules.NameOf(boots.Skill) == "boots" && boots.Price == 60, "boots cost 60");
            world.Send(Order.Buy(Hero, boots.Skill));
            world.RunTo(1);
            Check.That(world.Event(EventKind.SkillChanged).Slot == 3 && world.GetStat(Hero, "gold") == 40, "bought");
            world.Send(Order.Sell(Hero, 3));
            world.RunTo(2);
            WorldEvent sold = world.Event(EventKind.SkillChanged);
            Check.That(sold.Skill == boots.Skill && sold.Amount == 0, "sold");
            world.Send(Order.Learn(Hero, 1));
            world.RunTo(3);
            Check.That(world.GetSkill(Hero, 1).Level == 1 && world.GetUnit(Hero).SkillPoints == 0, "learnt");
            Check.Equal(Refusal.CannotLearn, world.Check(Order.Learn(Hero, 1)));
        }
    }

    public static void TheGameRewritesAndVetoesOrders()
    {
        using (var world = new Siege())
        {
            world.Review = (Seat seat, ref Order order) =>
            {
                Vec2 point = order.Point;
                if (order.Kind == OrderKind.AttackMove)
                {
                    order = Order.Follow(order.Unit, Filled<UnitId>(found => world.FindNearest(point, 9, 1, found))[0]);
                }
                order.Slot = order.Kind == OrderKind.Stop ? -1 : 0;
                return order.Kind == OrderKind.Hold ? 7 + (uint)seat : 0;
            };
            world.Send(Order.AttackMove(Hero, new Vec2(0, -5)));
            world.Commands.Add((Seat)1, 0, Order.Hold(Rival));
            world.RunTo(1);
            Check.Equal(Squire, world.GetUnit(Hero).Order?.Target);
            WorldEvent vetoed = world.Event(EventKind.CommandDropped);
            Check.That(vetoed.Refusal == Refusal.Vetoed && vetoed.Amount == 8, "the reason is the game's");
            Check.Equal(Refusal.Malformed, world.Check(Order.Stop(Hero)));
        }
        Check.Refuses(ErrorCode.Invalid, "a name of its own", () => new Nameless());
    }

    sealed class Nameless : World, IGameOrders
    {
        public Nameless() : base(Rules) { }
        public uint ReviewOrder(Seat seat, ref Order order) => 0;
    }

    public static void TheWorldSaysWhatIsWhereAndWhatATeamSees()
    {
        using (var world = new Siege())
        using (Shape ring = Shape.Parse("ring inner=0.75 radius=3"))
        {
            Check.Same(Filled<UnitId>(found => world.FindUnits(ring, default(ShapePose), found)), Squire, Rival);
            Check.Same(Filled<UnitId>(found => world.FindNearest(new Vec2(12, 0), 11, 9, found)), Siege.Keep, Rival);
            // Knights see 5 far, and only the rival stands at x = 1.
            var edge = new Vec2(Fixed.Parse("5.5"), 0);
            Check.Same(new[] { world.Sees(0, edge), world.Sees(1, edge) }, false, true);
            Check.Same(new[] { world.Sees(0, Rival), world.Sees(0, Siege.Keep) }, true, false);
            // The centres are at x = 0, 2, 4 and 6, and y = 2 and 4.
            var grid = new VisionGrid { Origin = new Vec2(-1, 1), CellSize = 2, Width = 4, Height = 2 };
            byte[] cells = { 9, 9, 9, 9, 9, 9, 9, 9, 9 };
            world.FillVision(0, grid, cells);
            Check.Same<byte>(cells, 1, 1, 1, 0, 1, 1, 0, 0, 9);
            Check.Refuses(ErrorCode.ShortBuffer, "8 are needed", () => world.FillVision(0, grid, new byte[7]));

            ulong before = world.Hash();
            world.OnLook = () => throw new TimeoutException();
            Check.Throws<TimeoutException>(() => world.Sees(0, Rival));
            Check.Equal(before, world.Hash(), "a question that failed has spoilt no tick:");
        }
    }

    public static void ASummonHasAnOwnerAndAMissNamesItsStatus()
    {
        using (var world = new Siege())
        {
            world.GrantSkill(Rival, Rules.FindSkill("dodge"));
            world.Send(Order.Cast(Hero, 2));
            world.RunTo(2);
            UnitId wolf = Filled<UnitId>(world.GetUnits)[4];
            Check.Same(new[] { world.GetUnit(wolf).Owner, world.GetUnit(Hero).Owner }, Hero, UnitId.None);
            world.Send(Order.Cast(wolf, 0, Rival));
            world.RunTo(9);
            WorldEvent evaded = world.Event(EventKind.Evaded);
            Check.Same(new[] { evaded.Source, evaded.Owner, evaded.Target }, wolf, Hero, Rival);
            Check.Equal("slippery", Rules.NameOf(evaded.Status));
        }
    }
}
