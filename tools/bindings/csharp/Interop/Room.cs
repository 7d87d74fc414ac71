using System;
using System.Collections.Generic;
using System.Text;

namespace Lockhit
{
    /// <summary>An array for C to write a list to. Each thread keeps one, so a steady query makes no garbage.</summary>
    sealed class Room<T> where T : struct
    {
        [ThreadStatic] static Room<T> kept;

        internal T[] Items = new T[64];
        internal uint Count;
        T first;

        internal uint Capacity => (uint)Items.Length;

        /// <summary>For structs that can grow, the first item must have its size set.</summary>
        internal static Room<T> Rent(T first = default(T))
        {
            // A callback may ask for a list while this one is being written.
            Room<T> room = kept ?? new Room<T>();
            kept = null;
            room.Items[0] = room.first = first;
            return room;
        }

        /// <summary>An array that starts with the list's items, for C to read before it runs any callback.</summary>
        internal static T[] Holding(IReadOnlyList<T> list, string name)
        {
            int count = (list ?? throw new ArgumentNullException(name)).Count;
            Room<T> room = kept ?? (kept = new Room<T>());
            if (count > room.Items.Length)
            {
                room.Items = new T[Math.Max(count, 2 * room.Items.Length)];
            }
            for (int index = 0; index < count; ++index)
            {
                room.Items[index] = list[index];
            }
            return room.Items;
        }

        /// <summary>Checks a call's result, and says whether to make it again with more room.</summary>
        internal bool Retry(int result)
        {
            if (result != (int)ErrorCode.ShortBuffer)
            {
                Native.Check(result);
                return false;
            }
            Items = new T[Math.Max(Count, 2 * Capacity)];
            Items[0] = first;
            return true;
        }

        // Each of these gives the room back.

        internal void CopyTo(List<T> list)
        {
            kept = this;
            (list ?? throw new ArgumentNullException(nameof(list))).Clear();
            for (uint index = 0; index < Count; ++index)
            {
                list.Add(Items[index]);
            }
        }

        internal T[] ToArray()
        {
            kept = this;
            var copy = new T[Count];
            Array.Copy(Items, copy, copy.Length);
            return copy;
        }

        internal string ToText()
        {
            kept = this;
            return Encoding.UTF8.GetString((byte[])(object)Items, 0, (int)Count - 1);
        }
    }
}
