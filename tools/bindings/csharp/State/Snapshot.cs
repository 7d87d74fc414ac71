using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>A copy of a simulation's state.</summary>
    public sealed class Snapshot : NativeObject
    {
        public Snapshot(Simulation simulation) : base(lockhit_snapshot_destroy)
        {
            Adopt(lockhit_snapshot_create(Of(simulation, nameof(simulation)), out IntPtr made), made);
        }

        Snapshot(Action<IntPtr> destroy) : base(destroy) { }

        internal static Snapshot ToLend() => new Snapshot(destroy: null);

        /// <summary>Reads what <see cref="Save"/> wrote, on any machine.</summary>
        public static Snapshot Load(byte[] bytes)
        {
            var snapshot = new Snapshot(lockhit_snapshot_destroy);
            snapshot.Adopt(lockhit_snapshot_load(bytes, Native.Count(bytes), out IntPtr made), made);
            return snapshot;
        }

        public uint Tick => Native.Checked(lockhit_snapshot_tick(Handle, out uint tick), tick);
        public ulong Hash() => Native.Checked(lockhit_snapshot_hash(Handle, out ulong hash), hash);

        /// <summary>Replaces the copy, reusing its memory.</summary>
        public void Capture(Simulation simulation)
        {
            Native.Check(lockhit_snapshot_capture(Handle, Of(simulation, nameof(simulation))));
        }

        /// <summary>Puts this state into a simulation of the same name, behaviour version and rules.</summary>
        public void RestoreInto(Simulation simulation)
        {
            Native.Check(lockhit_snapshot_restore_into(Handle, Of(simulation, nameof(simulation))));
        }

        public byte[] Save()
        {
            var room = Room<byte>.Rent();
            while (room.Retry(lockhit_snapshot_save(Handle, room.Items, room.Capacity, out room.Count))) { }
            return room.ToArray();
        }

        /// <summary>One line of PATH = VALUE for each field.</summary>
        public string Dump()
        {
            var text = Room<byte>.Rent();
            while (text.Retry(lockhit_snapshot_dump(Handle, text.Items, text.Capacity, out text.Count))) { }
            return text.ToText();
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_create(Handle simulation, out IntPtr snapshot);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_load(byte[] bytes, uint count, out IntPtr snapshot);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_snapshot_destroy(IntPtr snapshot);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_capture(Handle snapshot, Handle simulation);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_restore_into(Handle snapshot, Handle simulation);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_save(Handle snapshot, [In, Out] byte[] bytes, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_tick(Handle snapshot, out uint tick);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_hash(Handle snapshot, out ulong hash);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_snapshot_dump(Handle snapshot, [In, Out] byte[] text, uint capacity, out uint count);
    }
}
