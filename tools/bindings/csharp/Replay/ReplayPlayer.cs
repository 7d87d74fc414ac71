using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>Brings a simulation to any tick of a replay.</summary>
    public sealed class ReplayPlayer : NativeObject
    {
        /// <summary>By default, the factory makes plain worlds.</summary>
        public ReplayPlayer(string path, SimulationFactory factory = null) : base(lockhit_player_destroy)
        {
            using (var maker = new Maker(factory))
            {
                Adopt(lockhit_player_open(Native.Text(path), ref maker.Callbacks, out IntPtr made,
                    out IntPtr simulation), made);
                Simulation = maker.Last;
                Simulation.Player = this;
            }
        }

        /// <summary>What the factory made. Only the player can change it, and it is disposed of with that.</summary>
        public Simulation Simulation { get; }
        /// <summary>The first tick since the last seek whose hash did not match.</summary>
        public uint? FirstBadTick =>
            Native.Optional(Native.Checked(lockhit_player_first_bad_tick(Handle, out uint tick), tick));

        public void Seek(uint tick) { Native.Check(lockhit_player_seek(Handle, tick)); }
        /// <summary>Runs the next tick. False at the end of a whole replay.</summary>
        public bool Step() => Native.Checked(lockhit_player_step(Handle, out int stepped), stepped != 0);

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_player_open([MarshalAs(Native.Utf8)] string path,
            ref NativeSimulationFactory factory, out IntPtr player, out IntPtr simulation);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_player_destroy(IntPtr player);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_player_seek(Handle player, uint tick);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_player_step(Handle player, out int stepped);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_player_first_bad_tick(Handle player, out uint tick);
    }
}
