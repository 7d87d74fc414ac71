using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// A fight: units run by a ruleset, stepped by commands. Each list that it fills is cleared first, so one
    /// that is kept makes no garbage. A stale unit id throws.
    /// </summary>
    public unsafe class World : Simulation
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
                NativeWorldCallbacks callbacks = NativeWorldCallbacks.For(this);
                native.callbacks = (IntPtr)(&callbacks);
                Adopt(lockhit_world_create(source, ref native, out IntPtr made), made, callbacks.user);
            }
        }

        internal static World At(IntPtr world) =>
            Callback.User<World>(Native.Checked(lockhit_world_user(world, out IntPtr user), user));

        /// <summary>What happened in the last tick, in order.</summary>
        public void GetEvents(List<WorldEvent> events)
        {
            var room = Room<WorldEvent>.Rent(new WorldEvent { size = (uint)sizeof(WorldEvent) });
            while (room.Retry(lockhit_world_events(Handle, room.Items, room.Capacity, out room.Count))) { }
            room.CopyTo(events);
        }

        /// <summary>One of those, by its place, which an <see cref="EventReport"/> gives.</summary>
        public WorldEvent GetEvent(int index)
        {
            var found = new WorldEvent { size = (uint)sizeof(WorldEvent) };
            return Native.Checked(lockhit_world_event(Handle, Native.Unsigned(index, nameof(index)), ref found), found);
        }

        /// <summary>Every unit, dead or alive, by index.</summary>
        public void GetUnits(List<UnitId> units)
        {
            var room = Room<UnitId>.Rent();
            while (room.Retry(lockhit_world_units(Handle, room.Items, room.Capacity, out room.Count))) { }
            room.CopyTo(units);
        }

        /// <summary>False for a stale id.</summary>
        public bool Exists(UnitId unit) =>
            Native.Checked(lockhit_world_exists(Handle, unit.Raw, out int exists), exists != 0);

        public UnitView GetUnit(UnitId unit)
        {
            var view = new UnitView { size = (uint)sizeof(UnitView) };
            return Native.Checked(lockhit_world_unit(Handle, unit.Raw, ref view), view);
        }

        public SkillView GetSkill(UnitId unit, int slot)
        {
            var view = new SkillView { size = (uint)sizeof(SkillView) };
            return Native.Checked(lockhit_world_skill(Handle, unit.Raw, Native.Unsigned(slot, nameof(slot)),
                ref view), view);
        }

        /// <summary>With its modifiers applied.</summary>
        public Amount GetStat(UnitId unit, string name) =>
            Native.Checked(lockhit_world_stat(Handle, unit.Raw, Native.Text(name), out Amount value), value);

        public bool HasTag(UnitId unit, string tag) =>
            Native.Checked(lockhit_world_has_tag(Handle, unit.Raw, Native.Text(tag), out int has), has != 0);

        public void GetStatuses(UnitId unit, List<StatusView> statuses)
        {
            var room = Room<StatusView>.Rent(new StatusView { size = (uint)sizeof(StatusView) });
            while (room.Retry(lockhit_world_statuses(Handle, unit.Raw, room.Items, room.Capacity, out room.Count))) { }
            room.CopyTo(statuses);
        }

        public void GetCarriers(List<CarrierView> carriers)
        {
            var room = Room<CarrierView>.Rent(new CarrierView { size = (uint)sizeof(CarrierView) });
            while (room.Retry(lockhit_world_carriers(Handle, room.Items, room.Capacity, out room.Count))) { }
            room.CopyTo(carriers);
        }

        public void GetCarrierOutlines(List<OutlinePoint> points)
        {
            var room = Room<OutlinePoint>.Rent();
            while (room.Retry(lockhit_world_carrier_outlines(Handle, room.Items, room.Capacity, out room.Count))) { }
            room.CopyTo(points);
        }

        /// <summary>Why the order would be dropped in the next tick, whichever seat gave it.</summary>
        public Refusal Check(Order order)
        {
            order.size = (uint)sizeof(Order);
            return Native.Checked(lockhit_world_check(Handle, ref order, out Refusal refusal), refusal);
        }

        /// <summary>Whom a cast would hit if nobody moved.</summary>
        public void PreviewHits(Order order, List<UnitId> units)
        {
            order.size = (uint)sizeof(Order);
            var room = Room<UnitId>.Rent();
            while (room.Retry(lockhit_world_preview_hits(Handle, ref order, room.Items, room.Capacity,
                out room.Count))) { }
            room.CopyTo(units);
        }

        /// <summary>A cast's areas and paths, for its aiming indicator.</summary>
        public void PreviewOutline(Order order, List<OutlinePoint> points)
        {
            order.size = (uint)sizeof(Order);
            var room = Room<OutlinePoint>.Rent();
            while (room.Retry(lockhit_world_preview_outline(Handle, ref order, room.Items, room.Capacity,
                out room.Count))) { }
            room.CopyTo(points);
        }

        // These change the state. Call them while setting up, or inside a tick from OnCommand, MoveUnits, EndTick
        // or an effect hook. A call between ticks is in no replay, and so is a desync.

        public UnitId Spawn(UnitDef def)
        {
            def.size = (uint)sizeof(UnitDef);
            return Native.Checked(lockhit_world_spawn(Handle, ref def, out UnitId unit), unit);
        }

        /// <summary>Level 0 makes a skill unusable.</summary>
        public void SetSkillLevel(UnitId unit, int slot, int level)
        {
            Native.Check(lockhit_world_set_skill_level(Handle, unit.Raw, Native.Unsigned(slot, nameof(slot)),
                Native.Unsigned(level, nameof(level))));
        }

        /// <summary>Runs one of the rules' named actions: the game's way to deal damage or give a status.</summary>
        /// <remarks>The call needs a caster, and a skill to count as.</remarks>
        public void Run(string action, HookCall call)
        {
            call.size = (uint)sizeof(HookCall);
            Native.Check(lockhit_world_run(Handle, Native.Text(action), ref call));
        }

        /// <summary>Gives an order as the game itself, for its AI.</summary>
        protected Refusal Give(Order order)
        {
            order.size = (uint)sizeof(Order);
            return Native.Checked(lockhit_world_give(Handle, ref order, out Refusal refusal), refusal);
        }

        /// <summary>Only from MoveUnits.</summary>
        protected void Place(UnitId unit, Vec2 position, MoveKind kind = MoveKind.Walk)
        {
            Native.Check(lockhit_world_place(Handle, unit.Raw, ref position, kind));
        }

        /// <summary>Draws from the world's own generator. Both ends are included.</summary>
        protected long RandomBetween(long low, long high) =>
            Native.Checked(lockhit_world_random(Handle, low, high, out long value), value);

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_create(Handle rules, ref NativeWorldDef def, out IntPtr world);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_user(IntPtr world, out IntPtr user);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_events(Handle world, [In, Out] WorldEvent[] events, uint capacity,
            out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_event(Handle world, uint index, ref WorldEvent found);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_units(Handle world, [In, Out] UnitId[] units, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_exists(Handle world, ulong unit, out int exists);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_unit(Handle world, ulong unit, ref UnitView view);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_skill(Handle world, ulong unit, uint slot, ref SkillView view);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_stat(Handle world, ulong unit, [MarshalAs(Native.Utf8)] string name,
            out Amount value);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_has_tag(Handle world, ulong unit, [MarshalAs(Native.Utf8)] string tag,
            out int has);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_statuses(Handle world, ulong unit, [In, Out] StatusView[] statuses,
            uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_carriers(Handle world, [In, Out] CarrierView[] carriers, uint capacity,
            out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_carrier_outlines(Handle world, [In, Out] OutlinePoint[] points, uint capacity,
            out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_check(Handle world, ref Order order, out Refusal refusal);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_preview_hits(Handle world, ref Order order, [In, Out] UnitId[] units,
            uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_preview_outline(Handle world, ref Order order, [In,
            Out] OutlinePoint[] points, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_spawn(Handle world, ref UnitDef def, out UnitId unit);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_set_skill_level(Handle world, ulong unit, uint slot, uint level);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_run(Handle world, [MarshalAs(Native.Utf8)] string action, ref HookCall call);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_give(Handle world, ref Order order, out Refusal refusal);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_place(Handle world, ulong unit, ref Vec2 position, MoveKind kind);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_world_random(Handle world, long low, long high, out long value);
    }
}
