using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>A setting that is left null has the default that lockhit/replay/recorder.hpp gives.</summary>
    public sealed class RecorderDef
    {
        public int? KeyframeSeconds;
        public int? EvidenceSeconds;
        /// <summary>Zero is the default.</summary>
        public uint EvidenceMebibytes;
        /// <summary>The game's own notes on the match.</summary>
        public readonly Dictionary<string, string> Metadata = new Dictionary<string, string>();
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMetadataEntry
    {
        internal IntPtr key, value;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeRecorderDef
    {
        internal uint size, keyframeSeconds, evidenceSeconds, evidenceMebibytes;
        internal IntPtr metadata;
        internal UIntPtr metadataCount;
    }

    /// <summary>
    /// Writes a replay as the match is played. Disposed of unfinished, it leaves the replay incomplete.
    /// </summary>
    public sealed unsafe class Recorder : NativeObject
    {
        /// <summary>Makes or replaces the file, and starts from the simulation as it is now.</summary>
        public Recorder(string path, Simulation simulation, RecorderDef def = null) : base(lockhit_recorder_destroy)
        {
            def = def ?? new RecorderDef();
            using (var pins = new Pins())
            {
                var entries = new List<NativeMetadataEntry>();
                foreach (KeyValuePair<string, string> entry in def.Metadata)
                {
                    entries.Add(new NativeMetadataEntry { key = pins.Text(entry.Key), value = pins.Text(entry.Value) });
                }
                var native = new NativeRecorderDef
                {
                    size = (uint)sizeof(NativeRecorderDef),
                    keyframeSeconds = Native.Setting(def.KeyframeSeconds, nameof(def.KeyframeSeconds)),
                    evidenceSeconds = Native.Setting(def.EvidenceSeconds, nameof(def.EvidenceSeconds)),
                    evidenceMebibytes = def.EvidenceMebibytes,
                    metadata = pins.Array(entries.ToArray()),
                    metadataCount = (UIntPtr)entries.Count
                };
                Handle game = Of(simulation, nameof(simulation));
                Adopt(lockhit_recorder_create(Native.Text(path), game, ref native, out IntPtr made), made);
            }
        }

        /// <summary>Call it after each step, with that step's commands.</summary>
        public void Record(CommandList commands = null)
        {
            Native.Check(lockhit_recorder_record(Handle, commands?.Handle ?? Handle.Null));
        }

        /// <summary>The same for a relay, from what its listener is told.</summary>
        public void Record(uint tick, CommandList commands, ulong hash)
        {
            Native.Check(lockhit_recorder_record_hash(Handle, tick, commands?.Handle ?? Handle.Null, hash));
        }

        /// <summary>For debugging: call it just before each step, to prove a write from outside the tick.</summary>
        public void BeforeStep() { Native.Check(lockhit_recorder_before_step(Handle)); }

        /// <summary>Call it when the state has been replaced.</summary>
        public void Resume(Snapshot state, ResumeReason reason)
        {
            Native.Check(lockhit_recorder_resume(Handle, Of(state, nameof(state)), reason));
        }

        /// <summary>Call it when told of a desync, whoever's it is.</summary>
        public void AddEvidence(Desync desync)
        {
            desync.size = (uint)sizeof(Desync);
            Native.Check(lockhit_recorder_add_evidence(Handle, ref desync));
        }

        /// <summary>Marks the replay as whole, and closes the file.</summary>
        public void Finish() { Native.Check(lockhit_recorder_finish(Handle)); }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_recorder_create([MarshalAs(Native.Utf8)] string path, Handle simulation,
            ref NativeRecorderDef def, out IntPtr recorder);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_recorder_destroy(IntPtr recorder);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_recorder_record(Handle recorder, Handle commands);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_recorder_record_hash(Handle recorder, uint tick, Handle commands, ulong hash);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_recorder_before_step(Handle recorder);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_recorder_resume(Handle recorder, Handle state, ResumeReason reason);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_recorder_add_evidence(Handle recorder, ref Desync desync);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_recorder_finish(Handle recorder);
    }
}
