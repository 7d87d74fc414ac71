using System;
using System.Collections.Generic;
using Lockhit;

static class GarbageTests
{
    static object kept;

    /// <summary>The managed bytes that 200 runs take, after 200 to warm up.</summary>
    static long GarbageOf(Action run)
    {
        long before = 0;
        for (int round = 0; round < 400; ++round)
        {
            before = round == 200 ? GC.GetAllocatedBytesForCurrentThread() : before;
            run();
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void OneSmallObjectARunIsNoticed()
    {
        Check.That(GarbageOf(() => kept = new object()) >= 200 * 8 && kept != null, "garbage is counted");
    }

    public static void HitTestsMakeNone()
    {
        var entries = new[] { new IndexEntry(1, new Body(new Vec2(2, 0), 1)) };
        var column = new Fixed[100];
        var found = new List<int>();
        var ids = new List<ulong>();
        var nearest = new List<Neighbour>();
        var contacts = new List<Contact>();
        var outline = new List<OutlinePoint>();
        using (Shape shape = Shape.Parse("sector radius=4 angle=60"))
        using (var index = new SpatialIndex(8))
        {
            Check.Equal(0, GarbageOf(() =>
            {
                ShapePose pose = ShapePose.Aimed(default(Vec2), new Vec2(1, 1) * Angle.Sin(Angle.FromDegrees(5)) / 3);
                var shot = new MovingBody(default(Vec2), new Vec2(5, 0));
                shape.Hits(pose, entries[0].Body);
                shape.FirstContact(pose, shot);
                shape.FindHits(pose, column, column, column, found);
                shape.GetOutline(pose, outline);
                index.Rebuild(entries);
                index.FindHits(shape, pose, ids);
                index.FindNearest(default(Vec2), 9, 3, nearest);
                index.FindContacts(shot, contacts);
            }));
        }
    }

    public static void ATickWithHooksItsEventsAndARollbackMakeNone()
    {
        var events = new List<WorldEvent>();
        var units = new List<UnitId>();
        var statuses = new List<StatusView>();
        byte[] purchase = { 128, 1 };
        using (Keep world = Keep.Make())
        using (var commands = new CommandList())
        using (var snapshot = new Snapshot(world))
        {
            Check.Equal(0, GarbageOf(() =>
            {
                Order blast = Order.Cast(world.Units[0], 0, new Vec2(4, 0));
                commands.Clear();
                commands.Add((Seat)0, 0, blast);
                commands.Add((Seat)0, 1, purchase);
                snapshot.Capture(world);
                world.Step(commands);
                snapshot.RestoreInto(world);
                world.Step(commands);
                world.Hash();
                world.GetEvents(events);
                world.GetUnits(units);
                world.GetStatuses(units[1], statuses);
                world.GetUnit(units[1]).PositionAt(default(Wide));
                world.GetUnit(units[1]).HeadingAt(default(Wide));
                world.GetStat(units[1], "power");
                world.PreviewHits(blast, units);
            }));
            Check.That(world.GetUnit(world.Units[1]).Health < 99000, "the hooks ran");
        }
    }

    public static void SelectionsReviewsSearchesVisionAndUnitDataMakeNone()
    {
        var units = new List<UnitId>();
        var orders = new List<Order>();
        var path = new List<Vec2>();
        var cells = new byte[16];
        using (var world = new Siege())
        using (Shape circle = Shape.Parse("circle radius=900"))
        using (var snapshot = new Snapshot(world))
        {
            Check.Equal(0, GarbageOf(() =>
            {
                world.FindNearest(default(Vec2), 900, 2, units);
                world.FindUnits(circle, default(ShapePose), units);
                world.Commands.Add(0, world.Tick, Order.Move(UnitId.None, new Vec2(0, 800)), units);
                world.RunTo(world.Tick + 1);
                world.Rage[Siege.Hero] += world.GetUnit(Siege.Hero).Order.HasValue ? 1 : 0;
                world.Post[Siege.Hero] = new Vec2(1, 2);
                snapshot.Capture(world);
                snapshot.RestoreInto(world);
                world.GetOrders(Siege.Hero, orders);
                world.GetPath(Siege.Hero, path);
                world.GetMatchEnd();
                world.Sees(0, Siege.Rival);
                world.FillVision(0, new VisionGrid { Width = 4, Height = 4 }, cells);
            }));
            Check.Equal(400, world.Rage[Siege.Hero]);
        }
    }

    public static void AFrameOfLockstepMakesNone()
    {
        using (LockstepTests.Match match = LockstepTests.Match.OverPipes(1000))
        {
            int frame = 0;
            Check.Equal(0, GarbageOf(() => match.Frame(new TimeSpan(160000L * ++frame), frame % 4 == 0)));
            Check.That(match.Accepted > 80, "orders ran");
        }
    }
}
