using System;

namespace Lockhit
{
    /// <summary>What a <see cref="Map"/> is made of. Each part is optional, and they may overlap.</summary>
    public sealed class MapDef
    {
        public Wall[] Walls;
        /// <summary>Polygons, such as a navigation mesh's triangles. They are taken exactly, and not welded.</summary>
        public Vec2[][] Ground;
        /// <summary>A grid, row after row. Columns run along +x, and rows along +y.</summary>
        public Blocks[] Cells;
        /// <summary>The number of cells in a row.</summary>
        public int GridWidth;
        /// <summary>The corner of the first cell that has the lowest x and y.</summary>
        public Vec2 GridOrigin;
        /// <summary>Zero stands for 1.</summary>
        public Fixed CellSize;
        /// <summary>If there is a grid or ground, all that lies off both is a wall that blocks these.</summary>
        public Blocks OffGround = Blocks.All;

        internal NativeMapDef ToNative(Pins pins)
        {
            NativeWall[] walls = Wall.ToNative(Walls ?? new Wall[0], pins);
            NativePolygon[] ground = Array.ConvertAll(Ground ?? new Vec2[0][], corners =>
                new NativePolygon { points = pins.Array(corners), pointCount = (UIntPtr)Native.Count(corners) });
            // A value that is too large for a byte stays one that the library refuses.
            byte[] cells = Array.ConvertAll(Cells ?? new Blocks[0], cell => (byte)Math.Min((uint)cell, byte.MaxValue));
            return new NativeMapDef
            {
                wallCount = (uint)walls.Length,
                groundCount = (uint)ground.Length,
                cellCount = (uint)cells.Length,
                gridWidth = Native.Unsigned(GridWidth, nameof(GridWidth)),
                cellSize = CellSize,
                gridOrigin = GridOrigin,
                hasOffGround = 1,
                offGround = OffGround,
                walls = pins.Array(walls),
                ground = pins.Array(ground),
                cells = pins.Array(cells)
            };
        }
    }
}
