using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>
    /// The game's own code, under the names that rules call it by. A hook runs inside the tick, so it must be
    /// deterministic, and keep its state in the world that it is given.
    /// </summary>
    public sealed unsafe partial class Hooks
    {
        public readonly Dictionary<string, Func<World, HookCall, bool>> Conditions =
            new Dictionary<string, Func<World, HookCall, bool>>();
        public readonly Dictionary<string, Func<World, HookCall, Amount>> Values =
            new Dictionary<string, Func<World, HookCall, Amount>>();
        /// <summary>Each may reorder the units and take some out.</summary>
        public readonly Dictionary<string, Action<World, HookCall, List<UnitId>>> Selections =
            new Dictionary<string, Action<World, HookCall, List<UnitId>>>();
        /// <summary>Only these may change the world.</summary>
        public readonly Dictionary<string, Action<World, HookCall>> Effects =
            new Dictionary<string, Action<World, HookCall>>();
        public readonly Dictionary<string, Func<World, HookCall, Amount>> DamageFormulas =
            new Dictionary<string, Func<World, HookCall, Amount>>();

        /// <summary>Each is added as soon as it has a user to release.</summary>
        internal void AddTo(List<NativeHook> all, Pins pins)
        {
            Add(all, pins, Conditions, new NativeHook { condition = Callbacks.condition });
            Add(all, pins, Values, new NativeHook { value = Callbacks.value });
            Add(all, pins, Selections, new NativeHook { selection = Callbacks.selection });
            Add(all, pins, Effects, new NativeHook { effect = Callbacks.effect });
            Add(all, pins, DamageFormulas, new NativeHook { damageFormula = Callbacks.damageFormula });
        }

        static void Add<T>(List<NativeHook> all, Pins pins, Dictionary<string, T> named,
            NativeHook hook) where T : class
        {
            hook.size = Callbacks.size;
            hook.release = Callbacks.release;
            foreach (KeyValuePair<string, T> entry in named)
            {
                hook.name = pins.Text(entry.Key);
                hook.user = Callback.NewUser(entry.Value ?? throw new ArgumentNullException(entry.Key));
                all.Add(hook);
            }
        }

        static bool ConditionCallback(IntPtr user, IntPtr world, HookCall* call) =>
            Callback.User<Func<World, HookCall, bool>>(user)(World.At(world), *call);

        static long ValueCallback(IntPtr user, IntPtr world, HookCall* call) =>
            Callback.User<Func<World, HookCall, Amount>>(user)(World.At(world), *call).Raw;

        static long DamageFormulaCallback(IntPtr user, IntPtr world, HookCall* call) =>
            ValueCallback(user, world, call);

        static void EffectCallback(IntPtr user, IntPtr world, HookCall* call)
        {
            Callback.User<Action<World, HookCall>>(user)(World.At(world), *call);
        }

        static uint SelectionCallback(IntPtr user, IntPtr world, HookCall* call, UnitId* units, uint count)
        {
            World game = World.At(world);
            List<UnitId> list = game.Selection;
            list.Clear();
            for (int index = 0; index < count; ++index)
            {
                list.Add(units[index]);
            }
            Callback.User<Action<World, HookCall, List<UnitId>>>(user)(game, *call, list);
            int kept = Math.Min((int)count, list.Count);
            for (int index = 0; index < kept; ++index)
            {
                units[index] = list[index];
            }
            return (uint)kept;
        }
    }
}
