using System;
using System.Collections.Generic;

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

    /// <summary>A game of your own that can be hashed, saved, recorded and played in lockstep.</summary>
    public abstract unsafe partial class CustomSimulation : Simulation, IGameState
    {
        readonly CommandList commands = CommandList.ToLend();
        readonly List<EventKey> keys = new List<EventKey>();

        protected CustomSimulation(SimulationInfo info)
        {
            using (var pins = new Pins())
            {
                var native = new NativeSimulationInfo
                {
                    behaviourVersion = (info ?? throw new ArgumentNullException(nameof(info))).BehaviourVersion,
                    ticksPerSecond = info.TicksPerSecond,
                    rulesByteCount = Native.Count(info.Rules),
                    name = pins.Text(info.Name),
                    rules = pins.Array(info.Rules)
                };
                NativeSimulationCallbacks callbacks = Callbacks;
                callbacks.user = Callback.NewUser(this);
                Adopt(Calls.SimulationCreate(native, callbacks, out IntPtr made), made, callbacks.user);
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
        protected void EndPhase(string name) { Calls.SimulationEndPhase(Handle, name); }

        void IGameState.Walk(StateWalker walker) { Walk(walker); }
        void IGameState.AfterRestore() { AfterRestore(); }

        static void RunTickCallback(IntPtr user, IntPtr simulation, IntPtr commands)
        {
            var game = Callback.User<CustomSimulation>(user);
            using (new Loan(game.commands.Unchecked, commands))
            {
                game.RunTick(game.commands);
            }
        }

        static bool EventKeyCallback(IntPtr user, uint index, EventKey* key)
        {
            var game = Callback.User<CustomSimulation>(user);
            if (index == 0)
            {
                game.keys.Clear();
                game.ListEvents(game.keys);
            }
            if (index < game.keys.Count)
            {
                *key = game.keys[(int)index];
            }
            return index < game.keys.Count;
        }
    }
}
