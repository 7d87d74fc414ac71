using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Lockhit
{
    /// <summary>Keeps still, for one call, the arrays and text that a struct points to.</summary>
    sealed class Pins : IDisposable
    {
        readonly List<GCHandle> pinned = new List<GCHandle>();

        internal IntPtr Array<T>(params T[] items) where T : struct
        {
            if (items == null)
            {
                return IntPtr.Zero;
            }
            pinned.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
            return pinned[pinned.Count - 1].AddrOfPinnedObject();
        }

        internal IntPtr Text(string text) =>
            text == null ? IntPtr.Zero : Array(Encoding.UTF8.GetBytes(Native.Text(text) + "\0"));

        internal IntPtr Texts(string[] texts) =>
            Array(texts == null ? null : System.Array.ConvertAll<string, IntPtr>(texts, Text));

        public void Dispose()
        {
            foreach (GCHandle handle in pinned)
            {
                handle.Free();
            }
        }
    }
}
