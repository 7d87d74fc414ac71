using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    [StructLayout(LayoutKind.Sequential)]
    struct NativeTransportCallbacks
    {
        internal UIntPtr size;
        internal IntPtr user, release, send, receive, flush, drop;
    }

    /// <summary>
    /// A transport over the game's own networking. A client's calls its server peer 0. No call may block.
    /// </summary>
    public abstract unsafe class CustomTransport : Transport
    {
        readonly byte[] packet = new byte[MaxPacketBytes];

        protected CustomTransport()
        {
            NativeTransportCallbacks callbacks = Callbacks;
            callbacks.user = Callback.NewUser(this);
            Adopt(lockhit_transport_create(ref callbacks, out IntPtr made), made, callbacks.user);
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

        [UnmanagedFunctionPointer(Native.C)]
        delegate void SendCall(IntPtr user, ulong to, IntPtr bytes, int count, int reliable);
        [UnmanagedFunctionPointer(Native.C)] delegate int ReceiveCall(IntPtr user, ulong* from, IntPtr bytes);
        [UnmanagedFunctionPointer(Native.C)] delegate void DropCall(IntPtr user, ulong peer);

        static readonly NativeTransportCallbacks Callbacks = new NativeTransportCallbacks
        {
            size = (UIntPtr)sizeof(NativeTransportCallbacks),
            release = Callback.Release,
            send = Callback.Pointer<SendCall>(OnSend),
            receive = Callback.Pointer<ReceiveCall>(OnReceive),
            flush = Callback.Pointer<UserCall>(OnFlush),
            drop = Callback.Pointer<DropCall>(OnDrop)
        };

        [MonoPInvokeCallback(typeof(SendCall))]
        static void OnSend(IntPtr user, ulong to, IntPtr bytes, int count, int reliable)
        {
            using (Callback.Begin())
            try
            {
                var transport = Callback.User<CustomTransport>(user);
                Marshal.Copy(bytes, transport.packet, 0, count);
                transport.Send(to, transport.packet, count, reliable != 0);
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(ReceiveCall))]
        static int OnReceive(IntPtr user, ulong* from, IntPtr bytes)
        {
            using (Callback.Begin())
            try
            {
                var transport = Callback.User<CustomTransport>(user);
                int count = transport.Receive(out *from, transport.packet);
                Marshal.Copy(transport.packet, 0, bytes, Math.Min(count, MaxPacketBytes));
                return count;
            }
            catch (Exception exception) { Callback.Keep(exception); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(UserCall))]
        static void OnFlush(IntPtr user)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<CustomTransport>(user).Flush();
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(DropCall))]
        static void OnDrop(IntPtr user, ulong peer)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<CustomTransport>(user).Drop(peer);
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_transport_create(ref NativeTransportCallbacks callbacks, out IntPtr transport);
    }
}
