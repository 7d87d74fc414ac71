using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>Walls that never change. Threads may query it at once.</summary>
    public sealed class Map : NativeObject
    {
        internal delegate int Loader(Pins pins, out IntPtr made);

        public Map(MapDef def) : this((Pins pins, out IntPtr made) =>
            Calls.MapCreate((def ?? throw new ArgumentNullException(nameof(def))).ToNative(pins), out made))
        {
        }

        internal Map(Loader load) : base(Extern.lockhit_map_destroy)
        {
            using (var pins = new Pins())
            {
                Adopt(load(pins, out IntPtr made), made);
            }
        }

        /// <summary>From a .map or .obj file, or rules files or folders with a map.</summary>
        public static Map LoadFiles(params string[] paths) => LoadFiles(paths, null);

        /// <summary>The encoding is as for a ruleset.</summary>
        public static Map LoadFiles(string[] paths, string encoding) =>
            new Map((Pins pins, out IntPtr made) =>
                Calls.MapLoadFiles(pins.Texts(paths), Native.Count(paths), Options(encoding, pins), out made));

        /// <summary>The same for files in memory.</summary>
        public static Map Parse(RulesSource[] sources, string encoding = null) =>
            new Map((Pins pins, out IntPtr made) => Calls.MapParse(
                RulesSource.ToNative(sources, pins), Native.Count(sources), Options(encoding, pins), out made));

        /// <summary>The first wall that stops a moving disc, or null.</summary>
        public WallContact? Sweep(MovingBody disc, Layer layer = Layer.Walking)
        {
            WallContact contact = Calls.MapSweep(Handle, disc, layer);
            return contact.Time.Raw < 0 ? (WallContact?)null : contact;
        }

        /// <summary>The same for a point.</summary>
        public WallContact? Ray(Vec2 from, Vec2 to, Layer layer = Layer.Shots) =>
            Sweep(new MovingBody(from, to), layer);

        public bool LineOfSight(Vec2 from, Vec2 to) => Calls.MapLineOfSight(Handle, from, to);

        /// <summary>Where a walking disc ends if it slides along each wall that it meets.</summary>
        public Vec2 Slide(MovingBody disc) => Calls.MapSlide(Handle, disc);

        /// <summary>Whether the body is in no wall. It may touch one.</summary>
        public bool IsFree(Body body, Layer layer = Layer.Walking) => Calls.MapIsFree(Handle, body, layer);

        /// <summary>Loops with their wall on the right. Circles and segments are in GetWalls alone.</summary>
        public void GetOutline(List<OutlinePoint> points, Layer layer = Layer.Walking)
        {
            Calls.MapOutline(Handle, layer).CopyTo(points);
        }

        /// <summary>The walls that it was made from, with text turned into points.</summary>
        public Wall[] GetWalls()
        {
            Wall[] walls = Array.ConvertAll(Calls.MapWalls(Handle).ToArray(), Wall.FromNative);
            // Their points were the map's until they were copied.
            GC.KeepAlive(this);
            return walls;
        }

        static NativeLoadOptions Options(string encoding, Pins pins) =>
            new NativeLoadOptions { encoding = pins.Text(encoding) };
    }
}
