using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>Tells an event from all others by its cause, also after a rollback has moved it.</summary>
    public struct EventKey : IEquatable<EventKey>
    {
        public Seat Seat;
        public uint Number;
        public ulong Ordinal;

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
                lockhit_simulation_destroy(Unchecked.Pointer);
            }
        }

        /// <summary>How many ticks have run.</summary>
        public uint Tick => Native.Checked(lockhit_simulation_tick(Handle, out uint tick), tick);
        public ulong RulesHash() => Native.Checked(lockhit_simulation_rules_hash(Handle, out ulong hash), hash);
        /// <summary>A hash of all the state, the same on every machine.</summary>
        public ulong Hash() => Native.Checked(lockhit_simulation_hash(Handle, out ulong hash), hash);

        public void Step(CommandList commands = null)
        {
            Native.Check(lockhit_simulation_step(Handle, commands?.Handle ?? Lockhit.Handle.Null));
        }

        internal static readonly IntPtr WalkPointer = Callback.Pointer<HandleCall>(OnWalk);
        internal static readonly IntPtr AfterRestorePointer = Callback.Pointer<UserQuestion>(OnAfterRestore);

        [MonoPInvokeCallback(typeof(HandleCall))]
        static void OnWalk(IntPtr user, IntPtr native)
        {
            using (Callback.Begin())
            try
            {
                var simulation = Callback.User<Simulation>(user);
                using (new Loan(simulation.walker.Handle, native))
                {
                    ((IGameState)simulation).Walk(simulation.walker);
                }
            }
            catch (Exception exception) { Callback.FailWalk(exception, native); }
        }

        [MonoPInvokeCallback(typeof(UserQuestion))]
        static int OnAfterRestore(IntPtr user)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<IGameState>(user).AfterRestore();
                return 0;
            }
            catch (Exception exception) { return Callback.Refuse(exception); }
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_simulation_destroy(IntPtr simulation);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_simulation_step(Handle simulation, Handle commands);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_simulation_tick(Handle simulation, out uint tick);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_simulation_hash(Handle simulation, out ulong hash);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_simulation_rules_hash(Handle simulation, out ulong hash);
    }
}
