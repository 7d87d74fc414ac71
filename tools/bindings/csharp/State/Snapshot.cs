using System;

namespace Lockhit
{
    /// <summary>A copy of a simulation's state.</summary>
    public sealed class Snapshot : NativeObject
    {
        public Snapshot(Simulation simulation) : base(Extern.lockhit_snapshot_destroy)
        {
            Adopt(Calls.SnapshotCreate(Of(simulation, nameof(simulation)), out IntPtr made), made);
        }

        Snapshot(Action<IntPtr> destroy) : base(destroy) { }

        internal static Snapshot ToLend() => new Snapshot(destroy: null);

        /// <summary>Reads what <see cref="Save"/> wrote, on any machine.</summary>
        public static Snapshot Load(byte[] bytes)
        {
            var snapshot = new Snapshot(Extern.lockhit_snapshot_destroy);
            snapshot.Adopt(Calls.SnapshotLoad(bytes, Native.Count(bytes), out IntPtr made), made);
            return snapshot;
        }

        public uint Tick => Calls.SnapshotTick(Handle);
        public ulong Hash() => Calls.SnapshotHash(Handle);

        /// <summary>Replaces the copy, reusing its memory.</summary>
        public void Capture(Simulation simulation)
        {
            Calls.SnapshotCapture(Handle, Of(simulation, nameof(simulation)));
        }

        /// <summary>Puts this state into a simulation of the same name, behaviour version and rules.</summary>
        public void RestoreInto(Simulation simulation)
        {
            Calls.SnapshotRestoreInto(Handle, Of(simulation, nameof(simulation)));
        }

        public byte[] Save() => Calls.SnapshotSave(Handle).ToArray();

        /// <summary>One line of PATH = VALUE for each field.</summary>
        public string Dump() => Calls.SnapshotDump(Handle);
    }
}
