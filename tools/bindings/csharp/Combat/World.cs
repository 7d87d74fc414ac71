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

        /// <summary>Has each tick from now on keep what the views need to draw between ticks. No result changes.</summary>
        public void KeepPreviousPoses(bool wanted) { Calls.WorldKeepPreviousPoses(Handle, wanted); }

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

        /// <summary>The order that the unit is carrying out, and then those that are queued.</summary>
        public void GetOrders(UnitId unit, List<Order> orders) { Calls.WorldOrders(Handle, unit).CopyTo(orders); }

        /// <summary>The points that it has yet to walk through, up to its goal.</summary>
        public void GetPath(UnitId unit, List<Vec2> points) { Calls.WorldPath(Handle, unit).CopyTo(points); }

        /// <summary>Null until the match has ended. The world can still be stepped after that.</summary>
        public MatchEnd? GetMatchEnd() => Calls.WorldMatchEnd(Handle, out MatchEnd ending) ? ending : (MatchEnd?)null;

        /// <summary>The living units that the shape hits, by index.</summary>
        public void FindUnits(Shape shape, ShapePose pose, List<UnitId> found)
        {
            Calls.WorldFindUnits(Handle, Of(shape, nameof(shape)), pose).CopyTo(found);
        }

        /// <summary>The living units whose bodies are within range, by distance and then by index.</summary>
        public void FindNearest(Vec2 from, Amount range, int most, List<UnitId> found)
        {
            Calls.WorldFindNearest(Handle, from, range, Native.Unsigned(most, nameof(most))).CopyTo(found);
        }

        /// <summary>Whether the team may aim at the unit, as far as vision goes.</summary>
        public bool Sees(int team, UnitId unit) =>
            Calls.WorldSeesUnit(Handle, Native.Unsigned(team, nameof(team)), unit);

        /// <summary>Whether the team would see a unit there that has no stealth.</summary>
        public bool Sees(int team, Vec2 point) =>
            Calls.WorldSeesPoint(Handle, Native.Unsigned(team, nameof(team)), point);

        /// <summary>To draw fog of war: 1 for each of the grid's cells whose centre the team sees, or else 0.</summary>
        public void FillVision(int team, VisionGrid grid, byte[] cells)
        {
            grid.size = (uint)sizeof(VisionGrid);
            Native.Check(Extern.lockhit_world_fill_vision(Handle, Native.Unsigned(team, nameof(team)), ref grid, cells,
                Native.Count(cells), out uint _));
        }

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

        /// <summary>Spawns the units of a scenario in the rules files, into a new world that has none yet.</summary>
        public void SpawnUnits(string scenario) { Calls.WorldSpawnUnits(Handle, scenario); }

        /// <summary>Level 0 makes a skill unusable.</summary>
        public void SetSkillLevel(UnitId unit, int slot, int level)
        {
            Calls.WorldSetSkillLevel(Handle, unit, Native.Unsigned(slot, nameof(slot)),
                Native.Unsigned(level, nameof(level)));
        }

        public void SetLevel(UnitId unit, int level)
        {
            Calls.WorldSetLevel(Handle, unit, Native.Unsigned(level, nameof(level)));
        }

        /// <summary>The unit drops its orders.</summary>
        public void SetTeam(UnitId unit, int team)
        {
            Calls.WorldSetTeam(Handle, unit, Native.Unsigned(team, nameof(team)));
        }

        public void SetSeat(UnitId unit, Seat seat) { Calls.WorldSetSeat(Handle, unit, seat); }

        public void SetHeading(UnitId unit, Angle heading) { Calls.WorldSetHeading(Handle, unit, heading); }

        /// <summary>Takes the place of what the unit's type gives. With null, the type's counts again.</summary>
        public void SetBaseStat(UnitId unit, string name, Amount? value)
        {
            Calls.WorldSetBaseStat(Handle, unit, name, value.HasValue, value.GetValueOrDefault());
        }

        public void SetVariable(UnitId unit, string name, Amount value)
        {
            Calls.WorldSetVariable(Handle, unit, name, value);
        }

        public void SetRespawnPoint(UnitId unit, Vec2 point) { Calls.WorldSetRespawnPoint(Handle, unit, point); }

        /// <summary>Gives the unit a skill in its first free slot, and returns the slot.</summary>
        public int GrantSkill(UnitId unit, SkillId skill, int level = 1) =>
            Calls.WorldGrantSkill(Handle, unit, skill, Native.Unsigned(level, nameof(level)));

        /// <summary>Empties the slot of a skill that was granted or bought. One of its own goes to level 0.</summary>
        public void RemoveSkill(UnitId unit, int slot)
        {
            Calls.WorldRemoveSkill(Handle, unit, Native.Unsigned(slot, nameof(slot)));
        }

        /// <summary>The unit dies for good, and nobody takes the kill. Its id is stale within a tick.</summary>
        public void Remove(UnitId unit) { Calls.WorldRemove(Handle, unit); }

        /// <summary>Cuts off the carrier whose view has this id, so its on_end does not run.</summary>
        public void RemoveCarrier(ulong id) { Calls.WorldRemoveCarrier(Handle, id); }

        /// <summary>With no winner, it is a draw. A match that ended in an earlier tick stays as it ended.</summary>
        public void EndMatch(int? winner)
        {
            uint team = winner == null ? Constants.None : Native.Unsigned(winner.Value, nameof(winner));
            Calls.WorldEndMatch(Handle, team);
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
