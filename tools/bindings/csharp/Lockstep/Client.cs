using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    public enum ClientStatus : uint { Joining, Playing, Finished, Failed }

    /// <summary>A setting that is left zero or null has the default that lockhit/lockstep/client.hpp gives.</summary>
    public sealed class ClientDef
    {
        /// <summary>Seat.None joins as a spectator.</summary>
        public ClientDef(Seat seat, string token = null)
        {
            Seat = seat;
            Token = token;
        }

        public Seat Seat;
        public string Token;
        /// <summary>A second simulation like the first turns prediction on. Draw this one.</summary>
        public Simulation Predicted;
        public int? MaxRollbackTicks;
        public uint MinInputDelayTicks;
        public uint MaxTicksPerUpdate;
        public TimeSpan? MaxBuffer;
        public TimeSpan Timeout;
        public MatchListener Listener;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeClientDef
    {
        internal uint size;
        internal Seat seat;
        internal long maxBuffer, timeout;
        internal uint maxRollbackTicks, minInputDelayTicks, maxTicksPerUpdate, reserved;
        internal IntPtr token, predicted, listener;
        internal UIntPtr reservedWord;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ClientStats
    {
        internal uint size;
        public readonly uint InputDelayTicks;
        public readonly Traffic Traffic;
        readonly long roundTrip;
        public readonly ulong Ticks, Stalls, Rollbacks, TicksRolledBack, Reconnects, Repairs;

        public TimeSpan RoundTrip => Native.Time(roundTrip);
    }

    /// <summary>Plays a server's ticks at a steady pace, sends a seat's commands, and reconnects by itself.</summary>
    public sealed unsafe class Client : NativeObject
    {
        /// <summary>The simulation runs only confirmed ticks. Its state is replaced by the server's.</summary>
        public Client(ClientDef def, Transport transport, Simulation simulation) : base(lockhit_client_destroy)
        {
            Handle link = Of(transport, nameof(transport));
            Handle game = Of(simulation, nameof(simulation));
            using (var pins = new Pins())
            {
                var native = new NativeClientDef
                {
                    size = (uint)sizeof(NativeClientDef),
                    seat = (def ?? throw new ArgumentNullException(nameof(def))).Seat,
                    maxBuffer = def.MaxBuffer == TimeSpan.Zero
                        ? Native.None
                        : Native.Microseconds(def.MaxBuffer.GetValueOrDefault()),
                    timeout = Native.Microseconds(def.Timeout),
                    maxRollbackTicks = Native.Setting(def.MaxRollbackTicks, nameof(def.MaxRollbackTicks)),
                    minInputDelayTicks = def.MinInputDelayTicks,
                    maxTicksPerUpdate = def.MaxTicksPerUpdate,
                    token = pins.Text(def.Token),
                    predicted = def.Predicted?.Handle.Pointer ?? IntPtr.Zero
                };
                NativeMatchListener listener = MatchListener.ToNative(def.Listener);
                native.listener = (IntPtr)(&listener);
                Adopt(lockhit_client_create(ref native, link, game, out IntPtr made), made, listener.user);
            }
        }

        /// <summary>Call it every frame. Once the client has failed, it throws the reason.</summary>
        public void Update(TimeSpan now) { Native.Check(lockhit_client_update(Handle, Native.Microseconds(now))); }

        /// <summary>Queues an order, and gives the number by which the listener is told its fate.</summary>
        public uint Send(Order order)
        {
            order.size = (uint)sizeof(Order);
            return Native.Checked(lockhit_client_send_order(Handle, ref order, out uint number), number);
        }

        /// <summary>The same for an order in the game's own form: the first count bytes, or else all.</summary>
        public uint Send(byte[] bytes, int count = -1) =>
            Native.Checked(lockhit_client_send(Handle, bytes, Native.Count(bytes, count), out uint number), number);

        /// <summary>Gives up the seat now, so that the server need not wait for its timeout.</summary>
        public void Leave() { Native.Check(lockhit_client_leave(Handle)); }

        public ClientStatus Status => Native.Checked(lockhit_client_status(Handle, out ClientStatus status), status);

        public ClientStats GetStats()
        {
            var stats = new ClientStats { size = (uint)sizeof(ClientStats) };
            return Native.Checked(lockhit_client_stats(Handle, ref stats), stats);
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_client_create(ref NativeClientDef def, Handle transport, Handle simulation,
            out IntPtr client);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_client_destroy(IntPtr client);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_client_update(Handle client, long now);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_client_send(Handle client, byte[] bytes, uint count, out uint number);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_client_send_order(Handle client, ref Order order, out uint number);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_client_leave(Handle client);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_client_status(Handle client, out ClientStatus status);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_client_stats(Handle client, ref ClientStats stats);
    }
}
