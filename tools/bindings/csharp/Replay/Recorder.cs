using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>A setting that is left null has the default that lockhit/replay/recorder.hpp gives.</summary>
    public sealed class RecorderDef
    {
        public int? KeyframeSeconds;
        public int? EvidenceSeconds;
        /// <summary>Zero is the default.</summary>
        public uint EvidenceMebibytes;
        /// <summary>Whether to write over an earlier file, in place of setting it aside.</summary>
        public bool Replace;
        /// <summary>The game's own notes on the match.</summary>
        public readonly Dictionary<string, string> Metadata = new Dictionary<string, string>();
    }

    /// <summary>
    /// Writes a replay as the match is played. Disposed of unfinished, it leaves the replay incomplete.
    /// </summary>
    public sealed class Recorder : NativeObject
    {
        /// <summary>What a relay tells in place of the hash of a tick on which its seats never agreed.</summary>
        public const ulong UnagreedHash = Constants.UnagreedHash;

        /// <summary>Sets any earlier file aside, and starts from the simulation as it is now.</summary>
        public Recorder(string path, Simulation simulation, RecorderDef def = null)
            : base(Extern.lockhit_recorder_destroy)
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
                    keyframeSeconds = Native.Setting(def.KeyframeSeconds, nameof(def.KeyframeSeconds)),
                    evidenceSeconds = Native.Setting(def.EvidenceSeconds, nameof(def.EvidenceSeconds)),
                    evidenceMebibytes = def.EvidenceMebibytes,
                    metadata = pins.Array(entries.ToArray()),
                    metadataCount = (UIntPtr)entries.Count,
                    replace = def.Replace ? 1 : 0
                };
                Handle game = Of(simulation, nameof(simulation));
                Adopt(Calls.RecorderCreate(path, game, native, out IntPtr made), made);
            }
        }

        /// <summary>Call it after each step, with that step's commands.</summary>
        public void Record(CommandList commands = null)
        {
            Calls.RecorderRecord(Handle, commands?.Handle ?? Handle.Null);
        }

        /// <summary>The same for a relay, from what its listener is told.</summary>
        public void Record(uint tick, CommandList commands, ulong hash)
        {
            Calls.RecorderRecordHash(Handle, tick, commands?.Handle ?? Handle.Null, hash);
        }

        /// <summary>For debugging: call it just before each step, to prove a write from outside the tick.</summary>
        public void BeforeStep() { Calls.RecorderBeforeStep(Handle); }

        /// <summary>Call it when the state has been replaced.</summary>
        public void Resume(Snapshot state, ResumeReason reason)
        {
            Calls.RecorderResume(Handle, Of(state, nameof(state)), reason);
        }

        /// <summary>Call it when told of a desync, whoever's it is.</summary>
        public void AddEvidence(Desync desync) { Calls.RecorderAddEvidence(Handle, desync); }

        /// <summary>Marks the replay as whole, and closes the file.</summary>
        public void Finish() { Calls.RecorderFinish(Handle); }
    }
}
