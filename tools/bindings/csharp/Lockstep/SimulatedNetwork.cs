using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>How a link treats each packet, in each direction.</summary>
    public struct LinkDef
    {
        public TimeSpan Latency;
        public TimeSpan Jitter;
        public Ratio Loss;
        public Ratio Duplicates;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeLinkDef
    {
        internal uint size, reserved;
        internal long latency, jitter;
        internal Ratio loss, duplicates;
    }

    /// <summary>
    /// One server and its clients on a virtual clock. The same seed and calls give the same deliveries.
    /// </summary>
    public sealed class SimulatedNetwork : NativeObject
    {
        public SimulatedNetwork(ulong seed) : base(lockhit_network_destroy)
        {
            Adopt(lockhit_network_create(seed, out IntPtr made, out IntPtr server), made);
            Server = new Transport(server);
        }

        /// <summary>The server's end of every link.</summary>
        public Transport Server { get; }
        public TimeSpan Now { get; private set; }

        /// <summary>Adds a link, and gives its client's end.</summary>
        public unsafe Transport Connect(LinkDef link = default(LinkDef))
        {
            var native = new NativeLinkDef
            {
                size = (uint)sizeof(NativeLinkDef),
                latency = Native.Microseconds(link.Latency),
                jitter = Native.Microseconds(link.Jitter),
                loss = link.Loss,
                duplicates = link.Duplicates
            };
            return new Transport(Native.Checked(lockhit_network_connect(Handle, ref native, out IntPtr made), made));
        }

        public void Advance(TimeSpan time)
        {
            Now = Native.Time(Native.Checked(lockhit_network_advance(Handle, Native.Microseconds(time), out long now),
                now));
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_network_create(ulong seed, out IntPtr network, out IntPtr server);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_network_destroy(IntPtr network);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_network_connect(Handle network, ref NativeLinkDef link, out IntPtr client);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_network_advance(Handle network, long time, out long now);
    }
}
