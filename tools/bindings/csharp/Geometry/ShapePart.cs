using System;

namespace Lockhit
{
    /// <summary>One figure of a <see cref="Shape"/>. Forward is +x, and the edge is inside.</summary>
    public struct ShapePart
    {
        NativeShapePart part;
        Vec2[] points;

        ShapePart(Figure figure, NativeShapePart sizes, params Vec2[] corners)
        {
            part = sizes;
            part.figure = figure;
            points = corners;
        }

        public static ShapePart Circle(Fixed radius) =>
            new ShapePart(Figure.Circle, new NativeShapePart { radius = radius });
        public static ShapePart Ring(Fixed inner, Fixed radius) =>
            new ShapePart(Figure.Ring, new NativeShapePart { inner = inner, radius = radius });
        /// <summary>The angle is the full width, from 0 to 360 degrees.</summary>
        public static ShapePart Sector(Fixed radius, Arc angle, Fixed inner = default(Fixed)) =>
            new ShapePart(Figure.Sector, new NativeShapePart { radius = radius, angle = angle, inner = inner });
        public static ShapePart Rect(Fixed length, Fixed width, Fixed back = default(Fixed)) =>
            new ShapePart(Figure.Rect, new NativeShapePart { length = length, width = width, back = back });
        public static ShapePart Box(Vec2 from, Vec2 to) => new ShapePart(Figure.Box, new NativeShapePart(), from, to);
        public static ShapePart Capsule(Fixed length, Fixed radius) =>
            new ShapePart(Figure.Capsule, new NativeShapePart { length = length, radius = radius });
        public static ShapePart Triangle(Vec2 a, Vec2 b, Vec2 c) =>
            new ShapePart(Figure.Triangle, new NativeShapePart(), a, b, c);
        public static ShapePart Polygon(params Vec2[] corners) =>
            new ShapePart(Figure.Polygon, new NativeShapePart(), corners);

        /// <summary>A copy with its origin moved, and then turned about that origin.</summary>
        public ShapePart At(Vec2 origin, Angle turn = default(Angle))
        {
            ShapePart moved = this;
            moved.part.at = origin;
            moved.part.turn = turn;
            return moved;
        }

        internal unsafe NativeShapePart ToNative(Pins pins)
        {
            NativeShapePart native = part;
            native.size = (uint)sizeof(NativeShapePart);
            native.points = pins.Array(points);
            native.pointCount = (UIntPtr)(points?.Length ?? 0);
            return native;
        }
    }
}
