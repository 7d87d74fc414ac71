using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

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
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeRulesSource
    {
        internal IntPtr name, bytes;
        internal UIntPtr byteCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeLoadOptions
    {
        internal uint size, hookCount;
        internal IntPtr hooks, encoding;
    }

    enum Entry : uint { UnitType, Skill, Status, CarrierType, DamageType, Signal }

    /// <summary>
    /// Units, skills, statuses and carriers, checked and ready to run. Worlds and threads may share it.
    /// </summary>
    public sealed unsafe class Ruleset : NativeObject
    {
        delegate int Loader(Pins pins, NativeLoadOptions options, out IntPtr made);

        Ruleset(Hooks hooks, string encoding, Loader load) : base(lockhit_ruleset_destroy)
        {
            var all = new List<NativeHook>();
            try
            {
                using (var pins = new Pins())
                {
                    hooks?.AddTo(all, pins);
                    var options = new NativeLoadOptions
                    {
                        size = (uint)sizeof(NativeLoadOptions),
                        hookCount = (uint)all.Count,
                        hooks = pins.Array(all.ToArray()),
                        encoding = pins.Text(encoding)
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

        /// <summary>The encoding is an iconv name such as "gbk", for files that are not UTF-8.</summary>
        public static Ruleset LoadFiles(string[] paths, Hooks hooks, string encoding = null) =>
            new Ruleset(hooks, encoding, (Pins pins, NativeLoadOptions options, out IntPtr made) =>
                lockhit_ruleset_load_files(pins.Texts(paths), Native.Count(paths), ref options, out made));

        /// <summary>The same for files in memory.</summary>
        public static Ruleset Parse(RulesSource[] sources, Hooks hooks = null, string encoding = null) =>
            new Ruleset(hooks, encoding, (Pins pins, NativeLoadOptions options, out IntPtr made) =>
            {
                uint count = Native.Count(sources);
                NativeRulesSource[] files = Array.ConvertAll(sources, source => new NativeRulesSource
                {
                    name = pins.Text(source.Name),
                    bytes = pins.Array(source.Bytes),
                    byteCount = (UIntPtr)Native.Count(source.Bytes)
                });
                return lockhit_ruleset_parse(files, count, ref options, out made);
            });

        /// <summary>From the binary form, which <see cref="Save"/> gives and a world's replays carry.</summary>
        public static Ruleset Load(byte[] bytes, Hooks hooks = null) =>
            new Ruleset(hooks, null, (Pins pins, NativeLoadOptions options, out IntPtr made) =>
                lockhit_ruleset_load(bytes, Native.Count(bytes), ref options, out made));

        public byte[] Save()
        {
            var room = Room<byte>.Rent();
            while (room.Retry(lockhit_ruleset_save(Handle, room.Items, room.Capacity, out room.Count))) { }
            return room.ToArray();
        }

        public ulong Hash() => Native.Checked(lockhit_ruleset_hash(Handle, out ulong hash), hash);
        public uint TicksPerSecond => Native.Checked(lockhit_ruleset_ticks_per_second(Handle, out uint ticks), ticks);

        // An unknown name or id throws.
        public UnitTypeId FindUnitType(string name) => (UnitTypeId)Find(Entry.UnitType, name);
        public SkillId FindSkill(string name) => (SkillId)Find(Entry.Skill, name);
        public StatusId FindStatus(string name) => (StatusId)Find(Entry.Status, name);
        public CarrierTypeId FindCarrierType(string name) => (CarrierTypeId)Find(Entry.CarrierType, name);
        public DamageTypeId FindDamageType(string name) => (DamageTypeId)Find(Entry.DamageType, name);
        public SignalId FindSignal(string name) => (SignalId)Find(Entry.Signal, name);
        public string NameOf(UnitTypeId id) => NameOf(Entry.UnitType, (uint)id);
        public string NameOf(SkillId id) => NameOf(Entry.Skill, (uint)id);
        public string NameOf(StatusId id) => NameOf(Entry.Status, (uint)id);
        public string NameOf(CarrierTypeId id) => NameOf(Entry.CarrierType, (uint)id);
        public string NameOf(DamageTypeId id) => NameOf(Entry.DamageType, (uint)id);
        public string NameOf(SignalId id) => NameOf(Entry.Signal, (uint)id);

        /// <summary>By slot.</summary>
        public SkillId[] SkillsOf(UnitTypeId type)
        {
            var room = Room<SkillId>.Rent();
            while (room.Retry(lockhit_ruleset_skills_of(Handle, type, room.Items, room.Capacity, out room.Count))) { }
            return room.ToArray();
        }

        uint Find(Entry kind, string name) =>
            Native.Checked(lockhit_ruleset_find(Handle, kind, Native.Text(name), out uint id), id);

        string NameOf(Entry kind, uint id)
        {
            var text = Room<byte>.Rent();
            while (text.Retry(lockhit_ruleset_name_of(Handle, kind, id, text.Items, text.Capacity, out text.Count))) { }
            return text.ToText();
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_load_files(IntPtr paths, uint count, ref NativeLoadOptions options,
            out IntPtr rules);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_parse(NativeRulesSource[] sources, uint count,
            ref NativeLoadOptions options, out IntPtr rules);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_load(byte[] bytes, uint count, ref NativeLoadOptions options,
            out IntPtr rules);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_ruleset_destroy(IntPtr rules);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_save(Handle rules, [In, Out] byte[] bytes, uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_hash(Handle rules, out ulong hash);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_ticks_per_second(Handle rules, out uint ticks);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_find(Handle rules, Entry kind, [MarshalAs(Native.Utf8)] string name,
            out uint id);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_name_of(Handle rules, Entry kind, uint id, [In, Out] byte[] text,
            uint capacity, out uint count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_ruleset_skills_of(Handle rules, UnitTypeId type, [In, Out] SkillId[] skills,
            uint capacity, out uint count);
    }
}
