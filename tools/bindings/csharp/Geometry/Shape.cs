using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>An area: a union of 1 to 16 parts. Make it once and test it often, from any thread.</summary>
    public sealed class Shape : NativeObject
    {
        public Shape(params ShapePart[] parts) : base(Extern.lockhit_shape_destroy)
        {
            uint count = Native.Count(parts);
            using (var pins = new Pins())
            {
                NativeShapePart[] all = Array.ConvertAll(parts, part => part.ToNative(pins));
                Adopt(Calls.ShapeCreate(all, count, out IntPtr made), made);
            }
        }

        Shape(string text) : base(Extern.lockhit_shape_destroy)
        {
            Adopt(Calls.ShapeParse(text, out IntPtr made), made);
        }

        /// <summary>From text such as "sector radius=10 angle=60".</summary>
        public static Shape Parse(string text) => new Shape(text);

        public override string ToString() => Calls.ShapeText(Handle);

        /// <summary>Touching always hits, and a clearance of over 1/4096 always misses.</summary>
        public bool Hits(ShapePose pose, Body body) => Calls.ShapeHits(Handle, pose, body);

        /// <summary>Lists the indexes of those that are hit, of the first count bodies or else of all.</summary>
        public void FindHits(ShapePose pose, Fixed[] x, Fixed[] y, Fixed[] radius, List<int> found, int count = -1)
        {
            uint bodies = Native.Count(x, count);
            Native.Count(y, (int)bodies);
            Native.Count(radius, (int)bodies);
            Calls.ShapeFindHits(Handle, pose, x, y, radius, bodies).CopyTo(found);
        }

        /// <summary>The gap to the body, which is zero exactly for a hit.</summary>
        public Amount Distance(ShapePose pose, Body body) => Calls.ShapeDistance(Handle, pose, body);

        public void GetBounds(ShapePose pose, out Vec2 low, out Vec2 high)
        {
            low = Calls.ShapeBounds(Handle, pose, out high);
        }

        /// <summary>The fraction of the tick at which the disc first touches the shape, or null.</summary>
        public Wide? FirstContact(ShapePose pose, MovingBody body) =>
            MovingBody.Time(Calls.ShapeFirstContact(Handle, pose, body));

        /// <summary>The edge, for aiming indicators. A hole's loop runs clockwise.</summary>
        public void GetOutline(ShapePose pose, List<OutlinePoint> points, int segmentsPerTurn = 64)
        {
            uint segments = Native.Unsigned(segmentsPerTurn, nameof(segmentsPerTurn));
            Calls.ShapeOutline(Handle, pose, segments).CopyTo(points);
        }
    }
}
