using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>
    /// A fight: units run by a ruleset, stepped by commands. Each list that it fills is cleared first, so one
    /// that is kept makes no garbage. A stale unit id throws.
    /// </summary>
    public unsafe partial class World : Simulation
    {
        /// <summary>The name of a world whose def gives none.</summary>
        public const string PlainName = "lockhit.world";

        internal readonly List<UnitId> Selection = new List<UnitId>();
        internal readonly Handle CommandLoan = new Handle(null);
        internal byte[] CommandBytes;

        public World(Ruleset rules, WorldDef def = null)
        {
            Handle source = Of(rules, nameof(rules));
            using (var pins = new Pins())
            {
                NativeWorldDef native = (def ?? new WorldDef()).ToNative(pins);
                NativeWorldCallbacks callbacks = ImplementedCallbacks();
                native.callbacks = (IntPtr)(&callbacks);
                Adopt(Calls.WorldCreate(source, native, out IntPtr made), made, callbacks.user);
            }
        }

        internal static World At(IntPtr world) => Callback.User<World>(Calls.WorldUser(world));

        /// <summary>What happened in the last tick, in order.</summary>
        public void GetEvents(List<WorldEvent> events) { Calls.WorldEvents(Handle).CopyTo(events); }

        /// <summary>One of those, by its place, which an <see cref="EventReport"/> gives.</summary>
        public WorldEvent GetEvent(int index) => Calls.WorldEvent(Handle, Native.Unsigned(index, nameof(index)));

        /// <summary>Every unit, dead or alive, by index.</summary>
        public void GetUnits(List<UnitId> units) { Calls.WorldUnits(Handle).CopyTo(units); }

        /// <summary>False for a stale id.</summary>
        public bool Exists(UnitId unit) => Calls.WorldExists(Handle, unit);

        public UnitView GetUnit(UnitId unit) => Calls.WorldUnit(Handle, unit);

        public SkillView GetSkill(UnitId unit, int slot) =>
            Calls.WorldSkill(Handle, unit, Native.Unsigned(slot, nameof(slot)));

        /// <summary>With its modifiers applied.</summary>
        public Amount GetStat(UnitId unit, string name) => Calls.WorldStat(Handle, unit, name);

        public bool HasTag(UnitId unit, string tag) => Calls.WorldHasTag(Handle, unit, tag);

        public void GetStatuses(UnitId unit, List<StatusView> statuses)
        {
            Calls.WorldStatuses(Handle, unit).CopyTo(statuses);
        }

        public void GetCarriers(List<CarrierView> carriers) { Calls.WorldCarriers(Handle).CopyTo(carriers); }

        public void GetCarrierOutlines(List<OutlinePoint> points) { Calls.WorldCarrierOutlines(Handle).CopyTo(points); }

        /// <summary>Why the order would be dropped in the next tick, whichever seat gave it.</summary>
        public Refusal Check(Order order) => Calls.WorldCheck(Handle, order);

        /// <summary>Whom a cast would hit if nobody moved.</summary>
        public void PreviewHits(Order order, List<UnitId> units)
        {
            Calls.WorldPreviewHits(Handle, order).CopyTo(units);
        }

        /// <summary>A cast's areas and paths, for its aiming indicator.</summary>
        public void PreviewOutline(Order order, List<OutlinePoint> points)
        {
            Calls.WorldPreviewOutline(Handle, order).CopyTo(points);
        }

        // These change the state. Call them while setting up, or inside a tick from OnCommand, MoveUnits, EndTick
        // or an effect hook. A call between ticks is in no replay, and so is a desync.

        public UnitId Spawn(UnitDef def) => Calls.WorldSpawn(Handle, def);

        /// <summary>Level 0 makes a skill unusable.</summary>
        public void SetSkillLevel(UnitId unit, int slot, int level)
        {
            Calls.WorldSetSkillLevel(Handle, unit, Native.Unsigned(slot, nameof(slot)),
                Native.Unsigned(level, nameof(level)));
        }

        /// <summary>Runs one of the rules' named actions: the game's way to deal damage or give a status.</summary>
        /// <remarks>The call needs a caster, and a skill to count as.</remarks>
        public void Run(string action, HookCall call) { Calls.WorldRun(Handle, action, call); }

        /// <summary>Gives an order as the game itself, for its AI.</summary>
        protected Refusal Give(Order order) => Calls.WorldGive(Handle, order);

        /// <summary>Only from MoveUnits.</summary>
        protected void Place(UnitId unit, Vec2 position, MoveKind kind = MoveKind.Walk)
        {
            Calls.WorldPlace(Handle, unit, position, kind);
        }

        /// <summary>Draws from the world's own generator. Both ends are included.</summary>
        protected long RandomBetween(long low, long high) => Calls.WorldRandom(Handle, low, high);
    }
}
