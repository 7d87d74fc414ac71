using System;

namespace Lockhit
{
    public sealed class VerifyDef
    {
        /// <summary>By default, one that makes plain worlds.</summary>
        public SimulationFactory Factory;
        /// <summary>Pins: hashes that the replay must have, of its rules, its first state and its last.</summary>
        public ulong? RulesHash, StartHash, FinalHash;
        /// <summary>The limit that docs/replays.md describes, or zero for its default.</summary>
        public ulong MaxTickWork;
    }

    /// <summary>What re-simulating a replay showed. lockhit/replay/verify.hpp describes each part.</summary>
    public sealed class Verification
    {
        readonly NativeVerification found;

        internal Verification(NativeVerification found, TiedSeat[] tiedSeats)
        {
            this.found = found;
            Array.Resize(ref tiedSeats, (int)found.tiedSeatCount);
            TiedSeats = tiedSeats;
            Message = Status == ReplayStatus.Ok ? "" : Native.LastError;
        }

        public ReplayStatus Status => found.status;
        /// <summary>The cause of any status but Ok.</summary>
        public string Message { get; }
        public uint Ticks => found.ticks;
        public uint HashesChecked => found.hashesChecked;
        public ulong Resumes => found.resumes;
        public uint TicksSkipped => found.ticksSkipped;
        /// <summary>How many ticks have no hash, since a relay's seats never agreed on one.</summary>
        public uint TicksUnagreed => found.ticksUnagreed;
        /// <summary>Each seat of each tie, in the order of their ticks.</summary>
        public TiedSeat[] TiedSeats { get; }
        public uint KeyframesUnchecked => found.keyframesUnchecked;
        public ulong? FinalHash => found.hasFinalHash != 0 ? found.finalHash : (ulong?)null;
        public uint? FirstBadTick => Native.Optional(found.firstBadTick);
        /// <summary>The last tick before the first resume that the file's own ticks do not prove.</summary>
        public uint? GapAfter => Native.Optional(found.gapAfter);

        /// <summary>The tick of the starting snapshot, which for a late joiner is not 0.</summary>
        public uint FirstTick => found.firstTick;
        public PinFailure? FailedPin => (PinFailure?)Native.Optional(found.failedPin);
        /// <summary>Whether Unchecked is because the file could not be read.</summary>
        public bool Unreadable => found.unreadable != 0;
    }

    /// <summary>Checks recorded matches.</summary>
    public static class Replay
    {
        /// <summary>
        /// Re-simulates a file, and checks every hash. A bad file is a verdict, and not an exception.
        /// </summary>
        public static Verification Verify(string path, VerifyDef def = null) =>
            Verify(def, native => Calls.Verify(path, native));

        public static Verification Verify(byte[] bytes, VerifyDef def = null) =>
            Verify(def, native => Calls.VerifyBytes(bytes, Native.Count(bytes), native));

        /// <summary>The first desync in one or more replays of a match, as a report. Empty if they show none.</summary>
        public static string ExplainDesync(string[] paths, SimulationFactory factory = null)
        {
            uint count = Native.Count(paths);
            using (var pins = new Pins())
            using (var maker = new Maker(factory))
            {
                return Calls.ExplainDesync(pins.Texts(paths), count, maker.Offer);
            }
        }

        /// <summary>
        /// Writes a world's replay, or two of one match, as a web page. By default it shows every tick, or those
        /// around a desync.
        /// </summary>
        public static void View(string[] paths, string pagePath, SimulationFactory factory = null,
            uint? firstTick = null, uint? lastTick = null)
        {
            uint count = Native.Count(paths);
            using (var pins = new Pins())
            using (var maker = new Maker(factory))
            {
                Calls.View(pins.Texts(paths), count, maker.Offer, firstTick ?? Constants.None,
                    lastTick ?? Constants.None, pagePath);
            }
        }

        /// <summary>Each test that hit the unit with this name or index, or came near it, as a report.</summary>
        public static string Why(string path, string unit, SimulationFactory factory = null,
            uint? firstTick = null, uint? lastTick = null)
        {
            using (var maker = new Maker(factory))
            {
                return Calls.Why(path, maker.Offer, unit, firstTick ?? Constants.None,
                    lastTick ?? Constants.None);
            }
        }

        static Verification Verify(VerifyDef def, Func<NativeVerifyDef, NativeVerification> verify)
        {
            using (var pins = new Pins())
            using (var maker = new Maker(def?.Factory))
            {
                Func<ulong?, IntPtr> pin = hash => hash.HasValue ? pins.Array(hash.Value) : IntPtr.Zero;
                var tiedSeats = new TiedSeat[Constants.MaxTiedSeats];
                var native = new NativeVerifyDef
                {
                    maxTickWork = def?.MaxTickWork ?? 0,
                    factory = pins.Array(maker.Offer),
                    rulesHash = pin(def?.RulesHash),
                    startHash = pin(def?.StartHash),
                    finalHash = pin(def?.FinalHash),
                    tiedSeats = pins.Array(tiedSeats),
                    tiedSeatCapacity = (UIntPtr)tiedSeats.Length
                };
                return new Verification(verify(native), tiedSeats);
            }
        }
    }
}
