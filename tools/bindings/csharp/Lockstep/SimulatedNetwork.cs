using System;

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

    /// <summary>
    /// One server and its clients on a virtual clock. The same seed and calls give the same deliveries.
    /// </summary>
    public sealed class SimulatedNetwork : NativeObject
    {
        public SimulatedNetwork(ulong seed) : base(Extern.lockhit_network_destroy)
        {
            Adopt(Calls.NetworkCreate(seed, out IntPtr made, out IntPtr server), made);
            Server = new Transport(server);
        }

        /// <summary>The server's end of every link.</summary>
        public Transport Server { get; }
        public TimeSpan Now { get; private set; }

        /// <summary>Adds a link, and gives its client's end.</summary>
        public Transport Connect(LinkDef link = default(LinkDef))
        {
            var native = new NativeLinkDef
            {
                latency = Native.Microseconds(link.Latency),
                jitter = Native.Microseconds(link.Jitter),
                loss = link.Loss,
                duplicates = link.Duplicates
            };
            return new Transport(Native.Checked(Calls.NetworkConnect(Handle, native, out IntPtr made), made));
        }

        public void Advance(TimeSpan time)
        {
            Now = Native.Time(Calls.NetworkAdvance(Handle, Native.Microseconds(time)));
        }
    }
}
