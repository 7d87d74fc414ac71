using System;
using System.Collections.Generic;
using System.Linq;
using Lockhit;

static class GeometryTests
{
    public static void EveryHitCaseHasItsListedAnswer()
    {
        string[] rows = new[] { "named", "near-edge" }.SelectMany(name =>
            Check.Lines($"tests/hit-cases/{name}.csv").Skip(1)).ToArray();
        Check.That(rows.Length > 2000, "the cases were read");
        var found = new List<int>();
        var ids = new List<ulong>();
        using (var index = new SpatialIndex(8))
        {
            foreach (string row in rows)
            {
                string[] cell = row.Split(',');
                Func<int, Vec2> point = at => new Vec2(Fixed.Parse(cell[at]), Fixed.Parse(cell[at + 1]));
                Angle heading = cell[3] == "" ? default(Angle) : Angle.Parse(cell[3]);
                ShapePose pose = cell[4] == "" ? ShapePose.Facing(point(1), heading) : ShapePose.Aimed(point(1),
                    point(4), heading);
                var body = new Body(point(6), Fixed.Parse(cell[8]));
                using (Shape shape = Shape.Parse(cell[0]))
                {
                    shape.FindHits(pose, new[] { body.Position.X }, new[] { body.Position.Y }, new[] { body.Radius },
                        found);
                    index.Rebuild(new[] { new IndexEntry(7, body) });
                    index.FindHits(shape, pose, ids);
                    foreach (bool hit in new[] { shape.Hits(pose, body), found.Count == 1, ids.Count == 1 })
                    {
                        Check.Equal(cell[9], hit ? "hit" : "miss", row);
                    }
                }
            }
        }
    }

    public static void PartsMakeTheShapeThatTheirTextSpells()
    {
        Vec2 a = new Vec2(0, 0), b = new Vec2(4, 0), c = new Vec2(4, 3);
        using (var made = new Shape(ShapePart.Circle(1).At(c, Angle.FromDegrees(90)), ShapePart.Ring(2, 5),
            ShapePart.Sector(5, Arc.FromDegrees(60), 2), ShapePart.Rect(9, 4, 1), ShapePart.Box(a, c),
            ShapePart.Capsule(7, 1), ShapePart.Triangle(a, b, c), ShapePart.Polygon(a, b, c, new Vec2(0, 5))))
        using (Shape spelt = Shape.Parse("circle radius=1 at=(4 3) turn=90 + ring inner=2 radius=5 + " +
            "sector radius=5 angle=60 inner=2 + rect length=9 width=4 back=1 + box from=(0 0) to=(4 3) + " +
            "capsule length=7 radius=1 + triangle points=(0 0)(4 0)(4 3) + polygon points=(0 0)(4 0)(4 3)(0 5)"))
        {
            Check.Equal(spelt.ToString(), made.ToString());
        }
    }

    public static void ListsGrowToHoldAllThatIsFound()
    {
        IndexEntry[] entries = Enumerable.Range(0, 500).Select(x =>
            new IndexEntry((ulong)x, new Body(new Vec2(x, 0)))).ToArray();
        using (var index = new SpatialIndex(8))
        using (Shape nova = Shape.Parse("ring inner=1 radius=299"))
        {
            index.Rebuild(entries, 400);
            var ids = new List<ulong> { 999 };
            index.FindHits(nova, default(ShapePose), ids);
            Check.Same(ids, Enumerable.Range(1, 299).Select(x => (ulong)x).ToArray());
            var nearest = new List<Neighbour>();
            index.FindNearest(new Vec2(450, 0), 100, 2, nearest);
            Check.Same(nearest.Select(one => one.Id + ":" + one.Distance), "399:51", "398:52");
            var contacts = new List<Contact>();
            index.FindContacts(new MovingBody(new Vec2(401, 0), new Vec2(397, 0)), contacts);
            Check.Same(contacts.Select(one => one.Id + ":" + one.Time), "399:0.5", "398:0.75", "397:1");
            var outline = new List<OutlinePoint>();
            nova.GetOutline(default(ShapePose), outline, 100);
            Check.Same(outline.GroupBy(one => one.Loop).Select(loop => loop.Count()), 100, 100);
        }
    }

    public static void BadInputThrows()
    {
        Check.Refuses(ErrorCode.Invalid, "400", () => Shape.Parse("sector radius=1 angle=400"));
        Check.Refuses(ErrorCode.Invalid, "null", () => Shape.Parse(null));
        Shape shape = Shape.Parse("circle radius=1");
        Check.Refuses(ErrorCode.Invalid, "radius", () => shape.Hits(default(ShapePose), new Body(default(Vec2), -1)));
        Check.Throws<ArgumentOutOfRangeException>(() =>
            shape.FindHits(default(ShapePose), new Fixed[2], new Fixed[1], new Fixed[2], new List<int>()));
        shape.Dispose();
        shape.Dispose();
        Check.Throws<ObjectDisposedException>(() => shape.Hits(default(ShapePose), default(Body)));
    }
}
