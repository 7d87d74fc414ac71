using System;

namespace Lockhit
{
    /// <summary>A circle, a segment or a polygon, in the world's coordinates.</summary>
    public struct Wall
    {
        /// <summary>A circle's centre, a segment's two ends, or a polygon's corners. Null if there is text.</summary>
        public readonly Vec2[] Points;
        /// <summary>A circle's radius, or half a segment's thickness.</summary>
        public readonly Fixed Radius;
        public readonly Blocks Blocks;
        readonly string text;

        Wall(Vec2[] points, Fixed radius, Blocks blocks, string text = null)
        {
            Points = points;
            Radius = radius;
            Blocks = blocks;
            this.text = text;
        }

        public static Wall Circle(Vec2 centre, Fixed radius, Blocks blocks = Blocks.All) =>
            new Wall(new[] { centre }, radius, blocks);
        public static Wall Segment(Vec2 from, Vec2 to, Blocks blocks = Blocks.All) => Segment(from, to, default(Fixed), blocks);
        public static Wall Segment(Vec2 from, Vec2 to, Fixed radius, Blocks blocks = Blocks.All) =>
            new Wall(new[] { from, to }, radius, blocks);
        /// <summary>From two opposite corners, in any order.</summary>
        public static Wall Box(Vec2 from, Vec2 to, Blocks blocks = Blocks.All) =>
            Polygon(new[] { from, new Vec2(to.X, from.Y), to, new Vec2(from.X, to.Y) }, blocks);
        /// <summary>Up to 4,096 corners, in either winding.</summary>
        public static Wall Polygon(Vec2[] corners, Blocks blocks = Blocks.All) =>
            new Wall(corners ?? throw new ArgumentNullException(nameof(corners)), 0, blocks);
        /// <summary>Shape text, which may have several parts. It is read by the call that takes the wall.</summary>
        public static Wall FromText(string text, Blocks blocks = Blocks.All) =>
            new Wall(null, 0, blocks, text ?? throw new ArgumentNullException(nameof(text)));

        internal static unsafe NativeWall[] ToNative(Wall[] walls, Pins pins) =>
            Array.ConvertAll(walls, wall => new NativeWall
            {
                size = (uint)sizeof(NativeWall),
                blocks = wall.Blocks,
                radius = wall.Radius,
                pointCount = (uint)(wall.Points?.Length ?? 0),
                points = pins.Array(wall.Points),
                text = pins.Text(wall.text)
            });

        internal static unsafe Wall FromNative(NativeWall wall)
        {
            var points = new Vec2[wall.pointCount];
            for (int index = 0; index < points.Length; ++index)
            {
                points[index] = ((Vec2*)wall.points)[index];
            }
            return new Wall(points, wall.radius, wall.blocks);
        }
    }
}
