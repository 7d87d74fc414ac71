using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// Makes the simulation that a replay asks for, or returns null for a name or a version that it does not know.
    /// The library disposes of what it makes.
    /// </summary>
    public delegate Simulation SimulationFactory(SimulationInfo info);

    [StructLayout(LayoutKind.Sequential)]
    struct NativeSimulationFactory
    {
        internal UIntPtr size;
        internal IntPtr user, make;
    }

    /// <summary>Offers a factory to the library for one call.</summary>
    sealed unsafe class Maker : IDisposable
    {
        readonly SimulationFactory factory;
        internal NativeSimulationFactory Callbacks;
        internal Simulation Last;

        /// <summary>With no factory, it makes plain worlds.</summary>
        internal Maker(SimulationFactory factory)
        {
            this.factory = factory ?? MakePlainWorld;
            Callbacks.size = (UIntPtr)sizeof(NativeSimulationFactory);
            Callbacks.user = Callback.NewUser(this);
            Callbacks.make = MakePointer;
        }

        public void Dispose() { Callback.ReleaseUser(Callbacks.user); }

        static Simulation MakePlainWorld(SimulationInfo info)
        {
            if (info.Name != World.PlainName || info.BehaviourVersion != 1)
            {
                return null;
            }
            using (Ruleset rules = Ruleset.Load(info.Rules))
            {
                return new World(rules);
            }
        }

        [UnmanagedFunctionPointer(Native.C)]
        delegate int MakeCall(IntPtr user, NativeSimulationInfo* info, IntPtr* simulation);

        static readonly IntPtr MakePointer = Callback.Pointer<MakeCall>(OnMake);

        [MonoPInvokeCallback(typeof(MakeCall))]
        static int OnMake(IntPtr user, NativeSimulationInfo* info, IntPtr* simulation)
        {
            using (Callback.Begin())
            try
            {
                *simulation = Callback.User<Maker>(user).Make(*info).Handle.Pointer;
                return 0;
            }
            catch (Exception exception) { return Callback.Refuse(exception); }
        }

        Simulation Make(NativeSimulationInfo asked)
        {
            var info = new SimulationInfo
            {
                Name = Native.Read(asked.name),
                BehaviourVersion = asked.behaviourVersion,
                TicksPerSecond = asked.ticksPerSecond,
                Rules = new byte[asked.rulesByteCount]
            };
            if (info.Rules.Length > 0)
            {
                Marshal.Copy(asked.rules, info.Rules, 0, info.Rules.Length);
            }
            Last = factory(info);
            return Last ?? throw new LockhitException(ErrorCode.Unsupported,
                "this needs the simulation \"" + info.Name + "\" version " + info.BehaviourVersion +
                ", which the factory does not make");
        }
    }
}
