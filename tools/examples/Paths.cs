// A path round a wall, with no world. docs/csharp.md shows it.
using System.Collections.Generic;
using Lockhit;

static class Paths
{
    static int Main()
    {
        var points = new List<Vec2>();
        using (var map = new Map(new MapDef { Walls = new[] { Wall.Box(new Vec2(3, -4), new Vec2(9, 5)) } }))
        using (var pathfinder = new Pathfinder(map, radius: 0))
        {
            PathSummary path = pathfinder.FindPath(new Vec2(0, 0), new Vec2(12, 0), points);
            // It goes 5 to the nearer corner, 6 along the side, and 5 to the goal.
            return path.Reached && path.Length == 16 ? 0 : 1;
        }
    }
}
