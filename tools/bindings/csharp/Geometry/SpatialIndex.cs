using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>A body under the game's own id.</summary>
    public struct IndexEntry
    {
        public ulong Id;
        public Body Body;
        /// <summary>The displacement that brought it here in this tick, for sweeps.</summary>
        public Vec2 Moved;
        /// <summary>At least one bit. A query finds the entries that share a bit with it.</summary>
        public uint Groups;

        public IndexEntry(ulong id, Body body, uint groups = 1, Vec2 moved = default(Vec2))
        {
            Id = id;
            Body = body;
            Moved = moved;
            Groups = groups;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Neighbour
    {
        public readonly ulong Id;
        /// <summary>To the edge of its body.</summary>
        public readonly Amount Distance;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Contact
    {
        public readonly ulong Id;
        /// <summary>A fraction of the tick.</summary>
        public readonly Wide Time;
    }

    /// <summary>Finds bodies by area, nearness or path. Threads may query it at once.</summary>
    public sealed class SpatialIndex : NativeObject
    {
        public const uint AllGroups = uint.MaxValue;

        /// <summary>The cell size affects speed alone. About the radius of a usual query is best.</summary>
        public SpatialIndex(Fixed cellSize) : base(lockhit_index_destroy)
        {
            Adopt(lockhit_index_create(cellSize.Raw, out IntPtr made), made);
        }

        /// <summary>Replaces the contents with the first count entries, or else with all.</summary>
        public void Rebuild(IndexEntry[] entries, int count = -1)
        {
            Native.Check(lockhit_index_rebuild(Handle, entries, Native.Count(entries, count)));
        }

        /// <summary>By id.</summary>
        public void FindHits(Shape shape, ShapePose pose, List<ulong> found, uint groups = AllGroups)
        {
            Handle area = Of(shape, nameof(shape));
            var room = Room<ulong>.Rent();
            while (room.Retry(lockhit_index_find_hits(Handle, area, ref pose, groups, room.Items, room.Capacity,
                out room.Count))) { }
            room.CopyTo(found);
        }

        /// <summary>By distance, and then by id.</summary>
        public void FindNearest(Vec2 from, Amount range, int most, List<Neighbour> found, uint groups = AllGroups)
        {
            uint limit = Native.Unsigned(most, nameof(most));
            var room = Room<Neighbour>.Rent();
            while (room.Retry(lockhit_index_find_nearest(Handle, ref from, range.Raw, limit, groups, room.Items,
                room.Capacity, out room.Count))) { }
            room.CopyTo(found);
        }

        /// <summary>By time, and then by id.</summary>
        public void FindContacts(MovingBody disc, List<Contact> found, uint groups = AllGroups)
        {
            var room = Room<Contact>.Rent();
            while (room.Retry(lockhit_index_find_contacts(Handle, ref disc, groups, room.Items, room.Capacity,
                out room.Count))) { }
            room.CopyTo(found);
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_index_create(int cellSize, out IntPtr index);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_index_destroy(IntPtr index);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_index_rebuild(Handle index, IndexEntry[] entries, uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_index_find_hits(Handle index, Handle shape, ref ShapePose pose, uint groups, [In,
            Out] ulong[] found, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_index_find_nearest(Handle index, ref Vec2 from, long range, uint most, uint groups,
            [In, Out] Neighbour[] found, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_index_find_contacts(Handle index, ref MovingBody disc, uint groups, [In,
            Out] Contact[] found, uint capacity, out uint count);
    }
}
