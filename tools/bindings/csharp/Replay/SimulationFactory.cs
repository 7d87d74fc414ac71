using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// Makes the simulation that a replay asks for, or returns null for a name or a version that it does not know.
    /// The library disposes of what it makes.
    /// </summary>
    public delegate Simulation SimulationFactory(SimulationInfo info);

    /// <summary>Offers a factory to the library for one call.</summary>
    sealed unsafe partial class Maker : IDisposable
    {
        readonly SimulationFactory factory;
        internal NativeSimulationFactory Offer = Callbacks;
        internal Simulation Last;

        /// <summary>With no factory, it makes plain worlds.</summary>
        internal Maker(SimulationFactory factory)
        {
            this.factory = factory ?? MakePlainWorld;
            Offer.user = Callback.NewUser(this);
        }

        public void Dispose() { Callback.ReleaseUser(Offer.user); }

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

        static void MakeCallback(IntPtr user, NativeSimulationInfo* info, IntPtr* simulation)
        {
            *simulation = Callback.User<Maker>(user).Make(*info).Handle.Pointer;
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
