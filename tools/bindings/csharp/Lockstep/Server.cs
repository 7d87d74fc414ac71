using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    public enum Pacing : uint { FixedClock, WaitForAll }
    public enum ServerStatus : uint { Waiting, Playing, Ending, Finished }

    /// <summary>A setting that is left zero or null has the default that lockhit/lockstep/server.hpp gives.</summary>
    public sealed class ServerDef
    {
        /// <summary>One secret of 1 to 64 bytes for each seat.</summary>
        public string[] SeatTokens;
        public string SpectatorToken;
        public int? MaxSpectators;
        public Pacing Pacing;
        /// <summary>A relay never runs its simulation, and lets the majority of the seats decide.</summary>
        public bool IsRelay;
        public TimeSpan Timeout;
        public TimeSpan MaxLag;
        public uint CommandsPerSecond;
        public uint CommandBytesPerSecond;
        public MatchListener Listener;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeServerDef
    {
        internal uint size;
        internal Pacing pacing;
        internal long timeout, maxLag;
        internal uint maxSpectators, commandsPerSecond, commandBytesPerSecond;
        internal int isRelay;
        internal IntPtr seatTokens;
        internal UIntPtr seatCount;
        internal IntPtr spectatorToken, listener;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ServerStats
    {
        internal uint size;
        public readonly uint Spectators;
        public readonly Traffic Traffic;
        public readonly ulong Stalls, LateCommands, SnapshotsSent, BytesHeld;
    }

    /// <summary>
    /// Puts the seats' commands into numbered ticks, sends them to all, and compares everyone's hashes.
    /// </summary>
    public sealed unsafe class Server : NativeObject
    {
        /// <summary>The match starts from the state that the simulation has now.</summary>
        public Server(ServerDef def, Transport transport, Simulation simulation) : base(lockhit_server_destroy)
        {
            Handle link = Of(transport, nameof(transport));
            Handle game = Of(simulation, nameof(simulation));
            using (var pins = new Pins())
            {
                var native = new NativeServerDef
                {
                    size = (uint)sizeof(NativeServerDef),
                    pacing = (def ?? throw new ArgumentNullException(nameof(def))).Pacing,
                    timeout = Native.Microseconds(def.Timeout),
                    maxLag = Native.Microseconds(def.MaxLag),
                    maxSpectators = Native.Setting(def.MaxSpectators, nameof(def.MaxSpectators)),
                    commandsPerSecond = def.CommandsPerSecond,
                    commandBytesPerSecond = def.CommandBytesPerSecond,
                    isRelay = def.IsRelay ? 1 : 0,
                    seatTokens = pins.Texts(def.SeatTokens),
                    seatCount = (UIntPtr)(def.SeatTokens?.Length ?? 0),
                    spectatorToken = pins.Text(def.SpectatorToken)
                };
                NativeMatchListener listener = MatchListener.ToNative(def.Listener);
                native.listener = (IntPtr)(&listener);
                Adopt(lockhit_server_create(ref native, link, game, out IntPtr made), made, listener.user);
            }
        }

        /// <summary>Call it at least once a tick, with a clock that never runs backwards.</summary>
        public void Update(TimeSpan now) { Native.Check(lockhit_server_update(Handle, Native.Microseconds(now))); }
        /// <summary>Starts without waiting for the empty seats.</summary>
        public void Start() { Native.Check(lockhit_server_start(Handle)); }
        public void EndAt(uint lastTick) { Native.Check(lockhit_server_end_at(Handle, lastTick)); }

        public ServerStatus Status => Native.Checked(lockhit_server_status(Handle, out ServerStatus status), status);
        /// <summary>The last tick made.</summary>
        public uint Tick => Native.Checked(lockhit_server_tick(Handle, out uint tick), tick);

        public ServerStats GetStats()
        {
            var stats = new ServerStats { size = (uint)sizeof(ServerStats) };
            return Native.Checked(lockhit_server_stats(Handle, ref stats), stats);
        }

        public bool IsTaken(Seat seat, out TimeSpan roundTrip)
        {
            Native.Check(lockhit_server_seat(Handle, seat, out int taken, out long time));
            roundTrip = Native.Time(time);
            return taken != 0;
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_create(ref NativeServerDef def, Handle transport, Handle simulation,
            out IntPtr server);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_server_destroy(IntPtr server);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_update(Handle server, long now);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_start(Handle server);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_end_at(Handle server, uint lastTick);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_status(Handle server, out ServerStatus status);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_tick(Handle server, out uint tick);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_stats(Handle server, ref ServerStats stats);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_server_seat(Handle server, Seat seat, out int taken, out long roundTrip);
    }
}
