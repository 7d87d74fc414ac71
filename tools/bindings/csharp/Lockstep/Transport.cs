using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>Carries packets for one <see cref="Server"/> or <see cref="Client"/>.</summary>
    public class Transport : NativeObject
    {
        public const int MaxPacketBytes = 1200;

        internal Transport(IntPtr made = default(IntPtr)) : base(lockhit_transport_destroy) { Unchecked.PointAt(made); }

        /// <summary>
        /// For a player who hosts: ends for the server and for that player's own client, beside the remote clients
        /// that this transport carries.
        /// </summary>
        public void Host(out Transport server, out Transport client)
        {
            Native.Check(lockhit_transport_host(Handle, out IntPtr serverEnd, out IntPtr clientEnd));
            server = new Transport(serverEnd);
            client = new Transport(clientEnd);
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_transport_destroy(IntPtr transport);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_transport_host(Handle remote, out IntPtr server, out IntPtr client);
    }

    /// <summary>UDP over IPv4, through ENet. Nothing is encrypted.</summary>
    public sealed class EnetTransport : Transport
    {
        EnetTransport(IntPtr made) : base(made) { }

        /// <summary>A server's end. The address "0.0.0.0" is every interface, and port 0 is a free one.</summary>
        public static EnetTransport Listen(string address = "127.0.0.1", ushort port = 0, uint maxPeers = 512) =>
            new EnetTransport(Native.Checked(lockhit_enet_listen(Native.Text(address), port, maxPeers,
                out IntPtr made), made));

        public static EnetTransport Connect(string address, ushort port) =>
            new EnetTransport(Native.Checked(lockhit_enet_connect(Native.Text(address), port, out IntPtr made), made));

        public ushort Port => (ushort)Native.Checked(lockhit_enet_port(Handle, out uint port), port);
        /// <summary>Sleeps until a packet comes, for a loop that has no frames to draw.</summary>
        public void Wait(TimeSpan most) { Native.Check(lockhit_enet_wait(Handle, Native.Microseconds(most))); }
        /// <summary>Ends every connection, and waits for what was sent reliably to arrive.</summary>
        public void Close(TimeSpan most) { Native.Check(lockhit_enet_close(Handle, Native.Microseconds(most))); }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_enet_listen([MarshalAs(Native.Utf8)] string address, uint port, uint maxPeers,
            out IntPtr transport);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_enet_connect([MarshalAs(Native.Utf8)] string address, uint port,
            out IntPtr transport);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_enet_port(Handle transport, out uint port);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_enet_wait(Handle transport, long time);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_enet_close(Handle transport, long time);
    }
}
