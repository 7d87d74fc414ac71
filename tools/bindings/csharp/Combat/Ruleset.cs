using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>A rules file in memory. Its name ends as the file's would.</summary>
    public struct RulesSource
    {
        public string Name;
        public byte[] Bytes;

        public RulesSource(string name, byte[] bytes)
        {
            Name = name;
            Bytes = bytes;
        }

        internal static NativeRulesSource[] ToNative(RulesSource[] sources, Pins pins) =>
            Array.ConvertAll(sources, source => new NativeRulesSource
            {
                name = pins.Text(source.Name),
                bytes = pins.Array(source.Bytes),
                byteCount = (UIntPtr)Native.Count(source.Bytes)
            });
    }

    /// <summary>
    /// Units, skills, statuses and carriers, checked and ready to run. Worlds and threads may share it.
    /// </summary>
    public sealed class Ruleset : NativeObject
    {
        public const int MaxGameDataBytes = Constants.MaxGameDataBytes;

        delegate int Loader(Pins pins, NativeLoadOptions options, out IntPtr made);

        Ruleset(Hooks hooks, string encoding, uint defaultCombatVersion, Loader load)
            : base(Extern.lockhit_ruleset_destroy)
        {
            var all = new List<NativeHook>();
            try
            {
                using (var pins = new Pins())
                {
                    hooks?.AddTo(all, pins);
                    var options = new NativeLoadOptions
                    {
                        hookCount = (uint)all.Count,
                        hooks = pins.Array(all.ToArray()),
                        encoding = pins.Text(encoding),
                        defaultCombatVersion = defaultCombatVersion
                    };
                    Adopt(load(pins, options, out IntPtr made), made);
                }
            }
            catch
            {
                all.ForEach(hook => Callback.ReleaseUser(hook.user));
                throw;
            }
        }

        /// <summary>From YAML, JSON and tables, or folders of them.</summary>
        public static Ruleset LoadFiles(params string[] paths) => LoadFiles(paths, null);

        /// <summary>The encoding is "gbk" or the like for all tables, or "FILE=NAME"; a line for each.</summary>
        public static Ruleset LoadFiles(string[] paths, Hooks hooks, string encoding = null) =>
            LoadFiles(paths, hooks, encoding, 0);

        /// <summary>Files that state no combat_version get the default one. Zero stands for the newest.</summary>
        public static Ruleset LoadFiles(string[] paths, Hooks hooks, string encoding, uint defaultCombatVersion) =>
            new Ruleset(hooks, encoding, defaultCombatVersion, (Pins pins, NativeLoadOptions options, out IntPtr made) =>
                Calls.RulesetLoadFiles(pins.Texts(paths), Native.Count(paths), options, out made));

        /// <summary>The same for files in memory.</summary>
        public static Ruleset Parse(RulesSource[] sources, Hooks hooks = null, string encoding = null) =>
            Parse(sources, hooks, encoding, 0);

        public static Ruleset Parse(RulesSource[] sources, Hooks hooks, string encoding, uint defaultCombatVersion) =>
            new Ruleset(hooks, encoding, defaultCombatVersion, (Pins pins, NativeLoadOptions options, out IntPtr made) =>
                Calls.RulesetParse(RulesSource.ToNative(sources, pins), Native.Count(sources), options, out made));

        /// <summary>From the binary form, which <see cref="Save"/> gives and a world's replays carry.</summary>
        public static Ruleset Load(byte[] bytes, Hooks hooks = null) =>
            new Ruleset(hooks, null, 0, (Pins pins, NativeLoadOptions options, out IntPtr made) =>
                Calls.RulesetLoad(bytes, Native.Count(bytes), options, out made));

        public byte[] Save() => Calls.RulesetSave(Handle).ToArray();

        public ulong Hash() => Calls.RulesetHash(Handle);
        public uint TicksPerSecond => Calls.RulesetTicksPerSecond(Handle);

        /// <summary>A new handle to the rules' map. Towers and the walls that skills raise are not on it.</summary>
        public Map GetMap() => new Map((Pins pins, out IntPtr made) => Calls.RulesetMap(Handle, out made));

        // An unknown name or id throws.
        public UnitTypeId FindUnitType(string name) => (UnitTypeId)Find(EntryKind.UnitType, name);
        public SkillId FindSkill(string name) => (SkillId)Find(EntryKind.Skill, name);
        public StatusId FindStatus(string name) => (StatusId)Find(EntryKind.Status, name);
        public CarrierTypeId FindCarrierType(string name) => (CarrierTypeId)Find(EntryKind.CarrierType, name);
        public DamageTypeId FindDamageType(string name) => (DamageTypeId)Find(EntryKind.DamageType, name);
        public SignalId FindSignal(string name) => (SignalId)Find(EntryKind.Signal, name);
        public FormulaId FindFormula(string name) => (FormulaId)Find(EntryKind.Formula, name);
        public RouteId FindRoute(string name) => (RouteId)Find(EntryKind.Route, name);
        public string NameOf(UnitTypeId id) => NameOf(EntryKind.UnitType, (uint)id);
        public string NameOf(SkillId id) => NameOf(EntryKind.Skill, (uint)id);
        public string NameOf(StatusId id) => NameOf(EntryKind.Status, (uint)id);
        public string NameOf(CarrierTypeId id) => NameOf(EntryKind.CarrierType, (uint)id);
        public string NameOf(DamageTypeId id) => NameOf(EntryKind.DamageType, (uint)id);
        public string NameOf(SignalId id) => NameOf(EntryKind.Signal, (uint)id);
        public string NameOf(FormulaId id) => NameOf(EntryKind.Formula, (uint)id);
        public string NameOf(RouteId id) => NameOf(EntryKind.Route, (uint)id);

        /// <summary>The id that <see cref="World.SpawnUnits"/> gives the named unit, in every world.</summary>
        public UnitId FindPlacedUnit(string scenario, string name) =>
            Calls.RulesetFindPlacedUnit(Handle, scenario, name);

        /// <summary>By slot.</summary>
        public SkillId[] SkillsOf(UnitTypeId type) => Calls.RulesetSkillsOf(Handle, type).ToArray();

        public Vec2[] PointsOf(RouteId route) => Calls.RulesetPointsOf(Handle, route).ToArray();

        /// <summary>The skills that have a price, in the order of their names.</summary>
        public ShopItem[] GetItems() => Calls.RulesetItems(Handle).ToArray();

        /// <summary>
        /// A new handle to the same rules, with data of the game's own in place of any that they had. The data is
        /// part of their hash and binary form, so a client with other data cannot join.
        /// </summary>
        public Ruleset WithGameData(byte[] data) =>
            new Ruleset(null, null, 0, (Pins pins, NativeLoadOptions options, out IntPtr made) =>
                Calls.RulesetWithGameData(Handle, data, Native.Count(data), out made));

        public byte[] GetGameData() => Calls.RulesetGameData(Handle).ToArray();

        uint Find(EntryKind kind, string name) => Calls.RulesetFind(Handle, kind, name);

        string NameOf(EntryKind kind, uint id) => Calls.RulesetNameOf(Handle, kind, id);
    }
}
