using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>What a hook is asked about. The caster may since have died or been removed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct HookCall
    {
        internal uint size;
        public int Level;
        public UnitId Caster;
        public UnitId Target;
        public Amount Amount;
        public Vec2 Point;
        public SkillId Skill;
        public CarrierTypeId Carrier;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeHook
    {
        internal UIntPtr size;
        internal IntPtr name, user, release, condition, value, selection, effect, damageFormula;
    }

    /// <summary>
    /// The game's own code, under the names that rules call it by. A hook runs inside the tick, so it must be
    /// deterministic, and keep its state in the world that it is given.
    /// </summary>
    public sealed unsafe class Hooks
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
            Add(all, pins, Conditions, new NativeHook { condition = ConditionPointer });
            Add(all, pins, Values, new NativeHook { value = AmountPointer });
            Add(all, pins, Selections, new NativeHook { selection = SelectionPointer });
            Add(all, pins, Effects, new NativeHook { effect = EffectPointer });
            Add(all, pins, DamageFormulas, new NativeHook { damageFormula = AmountPointer });
        }

        static void Add<T>(List<NativeHook> all, Pins pins, Dictionary<string, T> named,
            NativeHook hook) where T : class
        {
            hook.size = (UIntPtr)sizeof(NativeHook);
            hook.release = Callback.Release;
            foreach (KeyValuePair<string, T> entry in named)
            {
                hook.name = pins.Text(entry.Key);
                hook.user = Callback.NewUser(entry.Value ?? throw new ArgumentNullException(entry.Key));
                all.Add(hook);
            }
        }

        [UnmanagedFunctionPointer(Native.C)] delegate int ConditionCall(IntPtr user, IntPtr world, HookCall* call);
        [UnmanagedFunctionPointer(Native.C)] delegate long AmountCall(IntPtr user, IntPtr world, HookCall* call);
        [UnmanagedFunctionPointer(Native.C)] delegate void EffectCall(IntPtr user, IntPtr world, HookCall* call);
        [UnmanagedFunctionPointer(Native.C)]
        delegate int SelectionCall(IntPtr user, IntPtr world, HookCall* call, UnitId* units, int count);

        static readonly IntPtr ConditionPointer = Callback.Pointer<ConditionCall>(OnCondition);
        static readonly IntPtr AmountPointer = Callback.Pointer<AmountCall>(OnAmount);
        static readonly IntPtr EffectPointer = Callback.Pointer<EffectCall>(OnEffect);
        static readonly IntPtr SelectionPointer = Callback.Pointer<SelectionCall>(OnSelection);

        [MonoPInvokeCallback(typeof(ConditionCall))]
        static int OnCondition(IntPtr user, IntPtr world, HookCall* call)
        {
            using (Callback.Begin())
            try
            {
                return Callback.User<Func<World, HookCall, bool>>(user)(World.At(world), *call) ? 1 : 0;
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(AmountCall))]
        static long OnAmount(IntPtr user, IntPtr world, HookCall* call)
        {
            using (Callback.Begin())
            try
            {
                return Callback.User<Func<World, HookCall, Amount>>(user)(World.At(world), *call).Raw;
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(EffectCall))]
        static void OnEffect(IntPtr user, IntPtr world, HookCall* call)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<Action<World, HookCall>>(user)(World.At(world), *call);
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
        }

        [MonoPInvokeCallback(typeof(SelectionCall))]
        static int OnSelection(IntPtr user, IntPtr world, HookCall* call, UnitId* units, int count)
        {
            using (Callback.Begin())
            try
            {
                World game = World.At(world);
                List<UnitId> list = game.Selection;
                list.Clear();
                for (int index = 0; index < count; ++index)
                {
                    list.Add(units[index]);
                }
                Callback.User<Action<World, HookCall, List<UnitId>>>(user)(game, *call, list);
                int kept = Math.Min(count, list.Count);
                for (int index = 0; index < kept; ++index)
                {
                    units[index] = list[index];
                }
                return kept;
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
            return 0;
        }
    }
}
