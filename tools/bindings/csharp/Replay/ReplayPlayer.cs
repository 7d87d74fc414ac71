using System;

namespace Lockhit
{
    /// <summary>Brings a simulation to any tick of a replay.</summary>
    public sealed class ReplayPlayer : NativeObject
    {
        /// <summary>By default, the factory makes plain worlds.</summary>
        public ReplayPlayer(string path, SimulationFactory factory = null) : base(Extern.lockhit_player_destroy)
        {
            using (var maker = new Maker(factory))
            {
                Adopt(Calls.PlayerOpen(path, maker.Offer, out IntPtr made, out IntPtr simulation), made);
                Simulation = maker.Last;
                Simulation.Player = this;
            }
        }

        /// <summary>What the factory made. Only the player can change it, and it is disposed of with that.</summary>
        public Simulation Simulation { get; }
        /// <summary>The first tick since the last seek whose hash did not match.</summary>
        public uint? FirstBadTick => Native.Optional(Calls.PlayerFirstBadTick(Handle));

        public void Seek(uint tick) { Calls.PlayerSeek(Handle, tick); }
        /// <summary>Runs the next tick. False at the end of a whole replay.</summary>
        public bool Step() => Calls.PlayerStep(Handle);
    }
}
