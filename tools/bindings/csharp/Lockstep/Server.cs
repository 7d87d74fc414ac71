using System;
using System.Collections.Generic;

namespace Lockhit
{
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

    /// <summary>
    /// Puts the seats' commands into numbered ticks, sends them to all, and compares everyone's hashes.
    /// </summary>
    public sealed unsafe class Server : NativeObject
    {
        /// <summary>The match starts from the state that the simulation has now.</summary>
        public Server(ServerDef def, Transport transport, Simulation simulation) : base(Extern.lockhit_server_destroy)
        {
            Handle link = Of(transport, nameof(transport));
            Handle game = Of(simulation, nameof(simulation));
            using (var pins = new Pins())
            {
                var native = new NativeServerDef
                {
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
                Adopt(Calls.ServerCreate(native, link, game, out IntPtr made), made, listener.user);
            }
        }

        /// <summary>Call it at least once a tick, with a clock that never runs backwards.</summary>
        public void Update(TimeSpan now) { Calls.ServerUpdate(Handle, Native.Microseconds(now)); }
        /// <summary>Starts without waiting for the empty seats.</summary>
        public void Start() { Calls.ServerStart(Handle); }
        public void EndAt(uint lastTick) { Calls.ServerEndAt(Handle, lastTick); }

        /// <summary>Every client stops on the present tick until Resume, whatever the seats ask. Keep updating.</summary>
        public void Pause() { Calls.ServerPause(Handle); }
        /// <summary>Ends a pause, whoever began it. With no pause, it declines the seats' requests for one.</summary>
        public void Resume() { Calls.ServerResume(Handle); }
        /// <summary>The seats that ask to pause or, during a pause, to resume.</summary>
        public void GetSeatsAsking(List<Seat> seats) { Calls.ServerSeatsAsking(Handle).CopyTo(seats); }

        /// <summary>
        /// Revokes the seat's token, or with Seat.None the spectators'. The client fails with the reason, and the
        /// seat stays empty unless it gets another token.
        /// </summary>
        public void Kick(Seat seat, string reason = null, string nextToken = null)
        {
            Calls.ServerKick(Handle, seat, reason ?? "", nextToken ?? "");
        }

        public ServerStatus Status => Calls.ServerStatus(Handle);
        /// <summary>The last tick made.</summary>
        public uint Tick => Calls.ServerTick(Handle);

        public ServerStats GetStats() => Calls.ServerStats(Handle);

        public bool IsTaken(Seat seat, out TimeSpan roundTrip)
        {
            bool taken = Calls.ServerSeat(Handle, seat, out long time);
            roundTrip = Native.Time(time);
            return taken;
        }
    }
}
