using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>What two simulations must share, besides their state and commands, to stay identical.</summary>
    public sealed class SimulationInfo
    {
        /// <summary>Which program's rules of a tick these are.</summary>
        public string Name;
        /// <summary>Raised whenever the rules of a tick, or which fields are walked, change.</summary>
        public uint BehaviourVersion = 1;
        public uint TicksPerSecond = 30;
        /// <summary>The data that it runs on, which replays carry.</summary>
        public byte[] Rules = new byte[0];
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeSimulationInfo
    {
        internal uint size, behaviourVersion, ticksPerSecond, rulesByteCount;
        internal IntPtr name, rules;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeSimulationCallbacks
    {
        internal UIntPtr size;
        internal IntPtr user, release, runTick, walk, afterRestore, eventKey;
    }

    /// <summary>A game of your own that can be hashed, saved, recorded and played in lockstep.</summary>
    public abstract unsafe class CustomSimulation : Simulation, IGameState
    {
        readonly CommandList commands = CommandList.ToLend();
        readonly List<EventKey> keys = new List<EventKey>();

        protected CustomSimulation(SimulationInfo info)
        {
            using (var pins = new Pins())
            {
                var native = new NativeSimulationInfo
                {
                    size = (uint)sizeof(NativeSimulationInfo),
                    behaviourVersion = (info ?? throw new ArgumentNullException(nameof(info))).BehaviourVersion,
                    ticksPerSecond = info.TicksPerSecond,
                    rulesByteCount = Native.Count(info.Rules),
                    name = pins.Text(info.Name),
                    rules = pins.Array(info.Rules)
                };
                NativeSimulationCallbacks callbacks = Callbacks;
                callbacks.user = Callback.NewUser(this);
                Adopt(lockhit_simulation_create(ref native, ref callbacks, out IntPtr made), made, callbacks.user);
            }
        }

        /// <summary>Advances the state. It may depend on the state, the rules and the commands alone.</summary>
        protected abstract void RunTick(CommandList commands);
        /// <summary>See <see cref="IGameState"/>.</summary>
        protected abstract void Walk(StateWalker walker);
        protected virtual void AfterRestore() { }
        /// <summary>Adds the key of each event of the last tick, for a client to report on.</summary>
        protected virtual void ListEvents(List<EventKey> keys) { }

        /// <summary>Call it from RunTick as each phase ends, so that a desync can be placed in one.</summary>
        protected void EndPhase(string name) { Native.Check(lockhit_simulation_end_phase(Handle, Native.Text(name))); }

        void IGameState.Walk(StateWalker walker) { Walk(walker); }
        void IGameState.AfterRestore() { AfterRestore(); }

        [UnmanagedFunctionPointer(Native.C)] delegate void TickCall(IntPtr user, IntPtr simulation, IntPtr commands);
        [UnmanagedFunctionPointer(Native.C)] delegate int KeyCall(IntPtr user, int index, EventKey* key);

        static readonly NativeSimulationCallbacks Callbacks = new NativeSimulationCallbacks
        {
            size = (UIntPtr)sizeof(NativeSimulationCallbacks),
            release = Callback.Release,
            runTick = Callback.Pointer<TickCall>(OnRunTick),
            walk = WalkPointer,
            afterRestore = AfterRestorePointer,
            eventKey = Callback.Pointer<KeyCall>(OnEventKey)
        };

        [MonoPInvokeCallback(typeof(TickCall))]
        static void OnRunTick(IntPtr user, IntPtr simulation, IntPtr commands)
        {
            using (Callback.Begin())
            try
            {
                var game = Callback.User<CustomSimulation>(user);
                using (new Loan(game.commands.Unchecked, commands))
                {
                    game.RunTick(game.commands);
                }
            }
            catch (Exception exception) { Callback.FailTick(exception, simulation); }
        }

        [MonoPInvokeCallback(typeof(KeyCall))]
        static int OnEventKey(IntPtr user, int index, EventKey* key)
        {
            using (Callback.Begin())
            try
            {
                var game = Callback.User<CustomSimulation>(user);
                if (index == 0)
                {
                    game.keys.Clear();
                    game.ListEvents(game.keys);
                }
                if (index < game.keys.Count)
                {
                    *key = game.keys[index];
                }
                return index < game.keys.Count ? 1 : 0;
            }
            catch (Exception exception) { Callback.Keep(exception); }
            return 0;
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_simulation_create(ref NativeSimulationInfo info,
            ref NativeSimulationCallbacks callbacks, out IntPtr simulation);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_simulation_end_phase(Handle simulation, [MarshalAs(Native.Utf8)] string name);
    }
}
