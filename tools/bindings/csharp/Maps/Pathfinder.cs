using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>Finds paths and free places on one map for bodies of one radius, on one thread at a time.</summary>
    public sealed class Pathfinder : NativeObject
    {
        /// <summary>This prepares the map for the radius, so keep the result.</summary>
        public Pathfinder(Map map, Fixed radius) : base(Extern.lockhit_pathfinder_destroy)
        {
            Adopt(Calls.PathfinderCreate(Of(map, nameof(map)), radius, out IntPtr made), made);
        }

        Pathfinder(Handle original) : base(Extern.lockhit_pathfinder_destroy)
        {
            Adopt(Calls.PathfinderCopy(original, out IntPtr made), made);
        }

        /// <summary>For another thread. It shares the prepared map, and starts with the same obstacles.</summary>
        public Pathfinder Copy() => new Pathfinder(Handle);

        /// <summary>Replaces the walls that come and go, such as towers and doors.</summary>
        public void SetObstacles(params Wall[] obstacles)
        {
            using (var pins = new Pins())
            {
                Calls.PathfinderSetObstacles(Handle, Wall.ToNative(obstacles, pins), Native.Count(obstacles));
            }
        }

        /// <summary>Lists the points from the start to the end, both included.</summary>
        public PathSummary FindPath(Vec2 from, Vec2 to, List<Vec2> points)
        {
            Calls.PathfinderFindPath(Handle, from, to, out PathSummary summary).CopyTo(points);
            return summary;
        }

        /// <summary>The nearest place where the body is in no wall or obstacle. Null if it fits nowhere.</summary>
        public Vec2? NearestFree(Vec2 point) =>
            Calls.PathfinderNearestFree(Handle, point, out Vec2 place) ? place : (Vec2?)null;

        /// <summary>The memory that its copies share.</summary>
        public ulong PreparedBytes => Calls.PathfinderPreparedBytes(Handle);
    }
}
