using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// A transport over the game's own networking. A client's calls its server peer 0. No call may block.
    /// </summary>
    public abstract unsafe partial class CustomTransport : Transport
    {
        readonly byte[] packet = new byte[MaxPacketBytes];

        protected CustomTransport()
        {
            NativeTransportCallbacks callbacks = Callbacks;
            callbacks.user = Callback.NewUser(this);
            Adopt(Calls.TransportCreate(callbacks, out IntPtr made), made, callbacks.user);
        }

        /// <summary>
        /// Copy the bytes, since the array is used again. A reliable packet must arrive once and in order.
        /// </summary>
        protected abstract void Send(ulong to, byte[] bytes, int count, bool reliable);
        /// <summary>
        /// Copies the next packet, and returns its length. It returns 0 when none has arrived, and only the length
        /// of one that is too long.
        /// </summary>
        protected abstract int Receive(out ulong from, byte[] bytes);
        /// <summary>Called after a batch of sends.</summary>
        protected virtual void Flush() { }
        /// <summary>The server has turned this peer away, or lost it.</summary>
        protected virtual void Drop(ulong peer) { }

        static void SendCallback(IntPtr user, ulong to, byte* bytes, uint count, bool reliable)
        {
            var transport = Callback.User<CustomTransport>(user);
            Marshal.Copy((IntPtr)bytes, transport.packet, 0, (int)count);
            transport.Send(to, transport.packet, (int)count, reliable);
        }

        static uint ReceiveCallback(IntPtr user, ulong* from, byte* bytes)
        {
            var transport = Callback.User<CustomTransport>(user);
            int count = transport.Receive(out *from, transport.packet);
            Marshal.Copy(transport.packet, 0, (IntPtr)bytes, Math.Min(count, MaxPacketBytes));
            return (uint)count;
        }

        static void FlushCallback(IntPtr user) { Callback.User<CustomTransport>(user).Flush(); }

        static void DropCallback(IntPtr user, ulong peer) { Callback.User<CustomTransport>(user).Drop(peer); }
    }
}
