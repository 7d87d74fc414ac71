using System;

namespace Lockhit
{
    /// <summary>Carries packets for one <see cref="Server"/> or <see cref="Client"/>.</summary>
    public class Transport : NativeObject
    {
        public const int MaxPacketBytes = Constants.MaxPacketBytes;

        internal Transport(IntPtr made = default(IntPtr)) : base(Extern.lockhit_transport_destroy)
        {
            Unchecked.PointAt(made);
        }

        /// <summary>
        /// For a player who hosts: ends for the server and for that player's own client, beside the remote clients
        /// that this transport carries.
        /// </summary>
        public void Host(out Transport server, out Transport client)
        {
            Native.Check(Calls.TransportHost(Handle, out IntPtr serverEnd, out IntPtr clientEnd));
            server = new Transport(serverEnd);
            client = new Transport(clientEnd);
        }
    }

    /// <summary>UDP over IPv4. Every packet is encrypted and authenticated.</summary>
    public sealed class EnetTransport : Transport
    {
        EnetTransport(IntPtr made) : base(made) { }

        /// <summary>A server's end. The address "0.0.0.0" is every interface, and port 0 is a free one.</summary>
        public static EnetTransport Listen(string address = "127.0.0.1", ushort port = 0, uint maxPeers = 512) =>
            new EnetTransport(Native.Checked(Calls.EnetListen(address, port, maxPeers, out IntPtr made), made));

        /// <summary>The same, with the server's secret key kept in a file, which is made if it does not exist.</summary>
        public static EnetTransport Listen(string address, ushort port, string keyFile, uint maxPeers = 512) =>
            new EnetTransport(Native.Checked(Calls.EnetListenWithKey(address, port, maxPeers, keyFile, out IntPtr made), made));

        /// <summary>A client's end, which trusts the first server that answers.</summary>
        public static EnetTransport Connect(string address, ushort port) =>
            new EnetTransport(Native.Checked(Calls.EnetConnect(address, port, out IntPtr made), made));

        /// <summary>A client's end. The client fails unless its server proves that it has this <see cref="ServerKey"/>.</summary>
        public static EnetTransport Connect(string address, ushort port, string serverKey) =>
            new EnetTransport(Native.Checked(Calls.EnetConnectWithKey(address, port, serverKey, out IntPtr made), made));

        /// <summary>The server's public key, as 64 hexadecimal digits. Empty at a client that does not yet know it.</summary>
        public string ServerKey => Calls.EnetServerKey(Handle);
        public ushort Port => (ushort)Calls.EnetPort(Handle);
        /// <summary>Sleeps until a packet comes, for a loop that has no frames to draw.</summary>
        public void Wait(TimeSpan most) { Calls.EnetWait(Handle, Native.Microseconds(most)); }
        /// <summary>Ends every connection, and waits for what was sent reliably to arrive.</summary>
        public void Close(TimeSpan most) { Calls.EnetClose(Handle, Native.Microseconds(most)); }
    }
}
