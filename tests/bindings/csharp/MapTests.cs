using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Lockhit;

static class MapTests
{
    static string Sample(string name) => Path.Combine(Check.Root, "tests/rules/files/maps", name);

    static void IsAt(Vec2 point, double x, double y)
    {
        Check.That(Math.Abs(point.X.ToDouble() - x) + Math.Abs(point.Y.ToDouble() - y) < 0.001, $"{point} is at {x},{y}");
    }

    public static void AMapOfWallsAnswersEachQuery()
    {
        Wall river = Wall.Box(new Vec2(3, -4), new Vec2(9, 5), Blocks.Walking);
        Wall brush = Wall.FromText("circle radius=2 at=(-5 0)", Blocks.Sight | Blocks.Shots);
        using (var map = new Map(new MapDef { Walls = new[] { river, brush } }))
        {
            var disc = new MovingBody(new Vec2(0, 0), new Vec2(8, 4), 1);
            IsAt(map.Sweep(disc).Value.Position, 2, 1);
            Check.Equal(new Vec2(-1, 0), map.Sweep(disc).Value.Normal);
            IsAt(map.Slide(disc), 2, 4);
            Check.That(map.Ray(disc.From, disc.To) == null, "a shot crosses a river");
            IsAt(map.Ray(disc.From, new Vec2(-9, 0)).Value.Position, -3, 0);
            Check.That(map.LineOfSight(disc.From, disc.To) && !map.LineOfSight(disc.From, new Vec2(-9, 0)), "sight");
            Check.That(map.IsFree(new Body(new Vec2(-5, 0))) && !map.IsFree(new Body(new Vec2(2, 0), 2)), "room");
            var outline = new List<OutlinePoint>();
            map.GetOutline(outline);
            Check.Equal(4, outline.Count);
            Check.Same(map.GetWalls()[1].Points, new Vec2(-5, 0));
            Check.Equal<Fixed>(2, map.GetWalls()[1].Radius);
        }
    }

    public static void AGridAndGroundMakeAMap()
    {
        var def = new MapDef
        {
            Cells = new[] { Blocks.Nothing, Blocks.All },
            GridWidth = 2,
            CellSize = 2,
            GridOrigin = new Vec2(10, 0),
            Ground = new[] { new[] { new Vec2(0, 0), new Vec2(8, 0), new Vec2(0, 8) } },
            OffGround = Blocks.Walking
        };
        using (var map = new Map(def))
        {
            Check.Same(new[] { 1, 9, 11, 13 }.Select(x => map.IsFree(new Body(new Vec2(x, 1)))), true, false, true, false);
            Check.That(map.IsFree(new Body(new Vec2(9, 1)), Layer.Shots), "shots fly off the ground");
        }
        def.Cells[0] = (Blocks)256;
        Check.Refuses(ErrorCode.Invalid, "a cell", () => new Map(def));
        Check.Refuses(ErrorCode.Invalid, "a.map:2:2: this row is 1 wide", () =>
            Map.Parse(new[] { new RulesSource("a.map", Encoding.UTF8.GetBytes("..\n.\n")) }));
    }

    public static void APathGoesRoundWallsAndObstacles()
    {
        var points = new List<Vec2>();
        using (Map map = Map.LoadFiles(Sample("gate.map")))
        using (var pathfinder = new Pathfinder(map, 0))
        using (Pathfinder copy = pathfinder.Copy())
        using (var giant = new Pathfinder(map, 5))
        {
            Check.That(pathfinder.FindPath(new Vec2(1, 1), new Vec2(5, 1), points).Reached, "it is reached");
            Check.Same(points, new Vec2(1, 1), new Vec2(3, 3), new Vec2(4, 3), new Vec2(5, 1));
            copy.SetObstacles(Wall.Box(new Vec2(3, 2), new Vec2(4, 5)));
            Check.That(!copy.FindPath(new Vec2(1, 1), new Vec2(5, 1), points).Reached, "the gate is shut");
            IsAt(points.Last(), 3, 1);
            IsAt(pathfinder.NearestFree(new Vec2(-2, 1)).Value, 0, 1);
            Check.That(giant.NearestFree(new Vec2(1, 1)) == null, "a giant fits nowhere");
        }
    }

    public static void AWorldTellsOfItsWalls()
    {
        var seen = new List<WorldEvent>();
        var events = new List<WorldEvent>();
        using (Ruleset rules = Ruleset.LoadFiles(Sample("keep.yaml")))
        using (Map map = rules.GetMap())
        using (var world = new World(rules))
        using (var commands = new CommandList())
        {
            Check.That(!map.IsFree(new Body(new Vec2(0, -3))), "the map is the rules'");
            UnitId mage = world.Spawn(new UnitDef(rules.FindUnitType("mage"), team: 0, seat: (Seat)0));
            Order[] orders = { Order.Cast(mage, 0, new Vec2(0, -1)), Order.Move(mage, new Vec2(-3, 0)) };
            for (uint tick = 0; tick < 30; ++tick)
            {
                commands.Clear();
                if (tick < orders.Length)
                {
                    commands.Add((Seat)0, tick, orders[tick]);
                }
                world.Step(commands);
                world.GetEvents(events);
                seen.AddRange(events);
            }
        }
        IsAt(seen.Single(one => one.Kind == EventKind.WallHit).Point, 0, -2);
        Check.Equal(Blockage.Wall, seen.Single(one => one.Kind == EventKind.WalkBlocked).Blockage);
    }
}
