using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    public enum ReplayStatus : uint { Ok, Desync, Incomplete, Corrupt, Unsupported }
    public enum PinFailure : uint { Rules, Start, FinalHash, Unproved }

    public sealed class VerifyDef
    {
        /// <summary>By default, one that makes plain worlds.</summary>
        public SimulationFactory Factory;
        /// <summary>Pins: hashes that the replay must have, of its rules, its first state and its last.</summary>
        public ulong? RulesHash, StartHash, FinalHash;
        /// <summary>The limit that docs/replays.md describes, or zero for its default.</summary>
        public ulong MaxTickWork;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeVerifyDef
    {
        internal uint size, reserved;
        internal ulong maxTickWork;
        internal IntPtr factory, rulesHash, startHash, finalHash;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeVerification
    {
        internal uint size;
        internal ReplayStatus status;
        internal ulong resumes, finalHash;
        internal int hasFinalHash;
        internal uint firstBadTick, ticks, hashesChecked, ticksSkipped, keyframesUnchecked, failedPin;
        internal int unreadable;
    }

    /// <summary>What re-simulating a replay showed. lockhit/replay/verify.hpp describes each part.</summary>
    public sealed class Verification
    {
        readonly NativeVerification found;

        internal Verification(NativeVerification found)
        {
            this.found = found;
            Message = Status == ReplayStatus.Ok ? "" : Native.LastError;
        }

        public ReplayStatus Status => found.status;
        /// <summary>The cause of any status but Ok.</summary>
        public string Message { get; }
        public uint Ticks => found.ticks;
        public uint HashesChecked => found.hashesChecked;
        public ulong Resumes => found.resumes;
        public uint TicksSkipped => found.ticksSkipped;
        public uint KeyframesUnchecked => found.keyframesUnchecked;
        public ulong? FinalHash => found.hasFinalHash != 0 ? found.finalHash : (ulong?)null;
        public uint? FirstBadTick => Native.Optional(found.firstBadTick);
        public PinFailure? FailedPin => (PinFailure?)Native.Optional(found.failedPin);
        /// <summary>Whether Corrupt means only that the file could not be read.</summary>
        public bool Unreadable => found.unreadable != 0;
    }

    /// <summary>Checks recorded matches.</summary>
    public static unsafe class Replay
    {
        /// <summary>
        /// Re-simulates a file, and checks every hash. A bad file is a verdict, and not an exception.
        /// </summary>
        public static Verification Verify(string path, VerifyDef def = null) =>
            Verify(def, (NativeVerifyDef native, ref NativeVerification found) => lockhit_verify(Native.Text(path),
                ref native, ref found));

        public static Verification Verify(byte[] bytes, VerifyDef def = null) =>
            Verify(def, (NativeVerifyDef native, ref NativeVerification found) => lockhit_verify_bytes(bytes,
                Native.Count(bytes), ref native, ref found));

        /// <summary>The first desync in one or more replays of a match, as a report. Empty if they show none.</summary>
        public static string ExplainDesync(string[] paths, SimulationFactory factory = null)
        {
            uint count = Native.Count(paths);
            using (var pins = new Pins())
            using (var maker = new Maker(factory))
            {
                IntPtr files = pins.Texts(paths);
                var text = Room<byte>.Rent();
                while (text.Retry(lockhit_explain_desync(files, count, ref maker.Callbacks, text.Items, text.Capacity,
                    out text.Count))) { }
                return text.ToText();
            }
        }

        delegate int Verifier(NativeVerifyDef def, ref NativeVerification found);

        static Verification Verify(VerifyDef def, Verifier verify)
        {
            using (var pins = new Pins())
            using (var maker = new Maker(def?.Factory))
            {
                Func<ulong?, IntPtr> pin = hash => hash.HasValue ? pins.Array(hash.Value) : IntPtr.Zero;
                var native = new NativeVerifyDef
                {
                    size = (uint)sizeof(NativeVerifyDef),
                    maxTickWork = def?.MaxTickWork ?? 0,
                    factory = pins.Array(maker.Callbacks),
                    rulesHash = pin(def?.RulesHash),
                    startHash = pin(def?.StartHash),
                    finalHash = pin(def?.FinalHash)
                };
                var found = new NativeVerification { size = (uint)sizeof(NativeVerification) };
                Native.Check(verify(native, ref found));
                return new Verification(found);
            }
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_verify([MarshalAs(Native.Utf8)] string path, ref NativeVerifyDef def,
            ref NativeVerification found);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_verify_bytes(byte[] bytes, uint count, ref NativeVerifyDef def,
            ref NativeVerification found);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_explain_desync(IntPtr paths, uint pathCount, ref NativeSimulationFactory factory,
            [In, Out] byte[] text, uint capacity, out uint count);
    }
}
