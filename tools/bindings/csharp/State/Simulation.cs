using System;

namespace Lockhit
{
    public partial struct EventKey : IEquatable<EventKey>
    {
        public bool Equals(EventKey other) => Seat == other.Seat && Number == other.Number && Ordinal == other.Ordinal;
        public override bool Equals(object other) => other is EventKey && Equals((EventKey)other);
        public override int GetHashCode() => Ordinal.GetHashCode() ^ unchecked((int)(Number << 8 | (uint)Seat));
    }

    /// <summary>State that is shown to a walker, for the hash, snapshots and dumps.</summary>
    public interface IGameState
    {
        /// <summary>Shows all that can affect a later tick, under the same names in the same order each time.</summary>
        void Walk(StateWalker walker);

        /// <summary>Rebuilds caches once a snapshot is in the fields, or refuses it with a LockhitException.</summary>
        void AfterRestore();
    }

    /// <summary>
    /// A <see cref="World"/> or a <see cref="CustomSimulation"/>. One thread at a time may use it.
    /// </summary>
    public abstract class Simulation : NativeObject
    {
        readonly StateWalker walker = new StateWalker();

        /// <summary>The player that runs it, which must not be collected before it is.</summary>
        internal ReplayPlayer Player;
        bool isLetGo;

        internal Simulation() : base(null) { }

        /// <summary>Its callbacks can still use it, for as long as a server, a client or a recorder does.</summary>
        internal override void LetGo()
        {
            if (!isLetGo && !Unchecked.IsClosed)
            {
                isLetGo = true;
                Extern.lockhit_simulation_destroy(Unchecked.Pointer);
            }
        }

        /// <summary>How many ticks have run.</summary>
        public uint Tick => Calls.SimulationTick(Handle);
        public ulong RulesHash() => Calls.SimulationRulesHash(Handle);
        /// <summary>A hash of all the state, the same on every machine.</summary>
        public ulong Hash() => Calls.SimulationHash(Handle);

        public void Step(CommandList commands = null)
        {
            Calls.SimulationStep(Handle, commands?.Handle ?? Lockhit.Handle.Null);
        }

        internal static void WalkCallback(IntPtr user, IntPtr native)
        {
            var simulation = Callback.User<Simulation>(user);
            using (new Loan(simulation.walker.Handle, native))
            {
                ((IGameState)simulation).Walk(simulation.walker);
            }
        }

        internal static void AfterRestoreCallback(IntPtr user) { Callback.User<IGameState>(user).AfterRestore(); }
    }
}
