using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>Finds bodies by area, nearness or path. Threads may query it at once.</summary>
    public sealed class SpatialIndex : NativeObject
    {
        public const uint AllGroups = Constants.AllGroups;

        /// <summary>The cell size affects speed alone. About the radius of a usual query is best.</summary>
        public SpatialIndex(Fixed cellSize) : base(Extern.lockhit_index_destroy)
        {
            Adopt(Calls.IndexCreate(cellSize, out IntPtr made), made);
        }

        /// <summary>Replaces the contents with the first count entries, or else with all.</summary>
        public void Rebuild(IndexEntry[] entries, int count = -1)
        {
            Calls.IndexRebuild(Handle, entries, Native.Count(entries, count));
        }

        /// <summary>By id.</summary>
        public void FindHits(Shape shape, ShapePose pose, List<ulong> found, uint groups = AllGroups)
        {
            Calls.IndexFindHits(Handle, Of(shape, nameof(shape)), pose, groups).CopyTo(found);
        }

        /// <summary>By distance, and then by id.</summary>
        public void FindNearest(Vec2 from, Amount range, int most, List<Neighbour> found, uint groups = AllGroups)
        {
            uint limit = Native.Unsigned(most, nameof(most));
            Calls.IndexFindNearest(Handle, from, range, limit, groups).CopyTo(found);
        }

        /// <summary>By time, and then by id.</summary>
        public void FindContacts(MovingBody disc, List<Contact> found, uint groups = AllGroups)
        {
            Calls.IndexFindContacts(Handle, disc, groups).CopyTo(found);
        }
    }
}
