using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>A corner of one of an outline's closed loops, which are numbered from 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct OutlinePoint
    {
        public readonly Vec2 Point;
        public readonly int Loop;
        /// <summary>For <see cref="World.GetCarrierOutlines"/>, its carrier's place in the list of them.</summary>
        public readonly int Carrier;
    }

    /// <summary>An area: a union of 1 to 16 parts. Make it once and test it often, from any thread.</summary>
    public sealed class Shape : NativeObject
    {
        public Shape(params ShapePart[] parts) : base(lockhit_shape_destroy)
        {
            uint count = Native.Count(parts);
            using (var pins = new Pins())
            {
                NativeShapePart[] all = Array.ConvertAll(parts, part => part.ToNative(pins));
                Adopt(lockhit_shape_create(all, count, out IntPtr made), made);
            }
        }

        Shape(string text) : base(lockhit_shape_destroy)
        {
            Adopt(lockhit_shape_parse(Native.Text(text), out IntPtr made), made);
        }

        /// <summary>From text such as "sector radius=10 angle=60".</summary>
        public static Shape Parse(string text) => new Shape(text);

        public override string ToString()
        {
            var text = Room<byte>.Rent();
            while (text.Retry(lockhit_shape_text(Handle, text.Items, text.Capacity, out text.Count))) { }
            return text.ToText();
        }

        /// <summary>Touching always hits, and a clearance of over 1/4096 always misses.</summary>
        public bool Hits(ShapePose pose, Body body) =>
            Native.Checked(lockhit_shape_hits(Handle, ref pose, ref body, out int hit), hit != 0);

        /// <summary>Lists the indexes of those that are hit, of the first count bodies or else of all.</summary>
        public void FindHits(ShapePose pose, Fixed[] x, Fixed[] y, Fixed[] radius, List<int> found, int count = -1)
        {
            uint bodies = Native.Count(x, count);
            Native.Count(y, (int)bodies);
            Native.Count(radius, (int)bodies);
            var room = Room<int>.Rent();
            while (room.Retry(lockhit_shape_find_hits(Handle, ref pose, x, y, radius, bodies, room.Items,
                room.Capacity, out room.Count))) { }
            room.CopyTo(found);
        }

        /// <summary>The gap to the body, which is zero exactly for a hit.</summary>
        public Amount Distance(ShapePose pose, Body body) =>
            Native.Checked(lockhit_shape_distance(Handle, ref pose, ref body, out Amount gap), gap);

        public void GetBounds(ShapePose pose, out Vec2 low, out Vec2 high)
        {
            Native.Check(lockhit_shape_bounds(Handle, ref pose, out low, out high));
        }

        /// <summary>The fraction of the tick at which the disc first touches the shape, or null.</summary>
        public Wide? FirstContact(ShapePose pose, MovingBody body) =>
            Native.Checked(lockhit_shape_first_contact(Handle, ref pose, ref body, out long time),
                MovingBody.Time(time));

        /// <summary>The edge, for aiming indicators. A hole's loop runs clockwise.</summary>
        public void GetOutline(ShapePose pose, List<OutlinePoint> points, int segmentsPerTurn = 64)
        {
            uint segments = Native.Unsigned(segmentsPerTurn, nameof(segmentsPerTurn));
            var room = Room<OutlinePoint>.Rent();
            while (room.Retry(lockhit_shape_outline(Handle, ref pose, segments, room.Items, room.Capacity,
                out room.Count))) { }
            room.CopyTo(points);
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_create(NativeShapePart[] parts, uint count, out IntPtr shape);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_parse([MarshalAs(Native.Utf8)] string text, out IntPtr shape);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_shape_destroy(IntPtr shape);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_text(Handle shape, [In, Out] byte[] text, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_hits(Handle shape, ref ShapePose pose, ref Body body, out int hit);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_find_hits(Handle shape, ref ShapePose pose, Fixed[] x, Fixed[] y,
            Fixed[] radius, uint bodies, [In, Out] int[] found, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_distance(Handle shape, ref ShapePose pose, ref Body body, out Amount gap);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_bounds(Handle shape, ref ShapePose pose, out Vec2 low, out Vec2 high);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_first_contact(Handle shape, ref ShapePose pose, ref MovingBody body,
            out long time);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_shape_outline(Handle shape, ref ShapePose pose, uint segments, [In,
            Out] OutlinePoint[] points, uint capacity, out uint count);
    }
}
