using System;
using System.Collections.Generic;
using System.Linq;
using Lockhit;

static class WorldTests
{
    static Order Blast(Keep world) => Order.Cast(world.Units[0], 0, new Vec2(4, 0));

    public static void EveryHookAndCallbackTakesPart()
    {
        using (Keep world = Keep.Make())
        using (var commands = new CommandList())
        {
            // The delegates must outlive a collection, though only C holds them.
            GC.Collect();
            commands.Add((Seat)0, 0, Blast(world));
            commands.Add((Seat)1, 0, new byte[] { 128, 5 });
            commands.Add((Seat)3, 0, Order.Move(world.Units[3], new Vec2(3, -9)));
            world.Step(commands);

            // (20 + 4) / 2 - 3, the effect's 7, one that the selection spares, and one out of sight.
            Check.Same(world.Units.Select(unit => 100000 - world.GetUnit(unit).Health), 0, 9, 7, 0, 0);
            Check.Equal(5, world.Gold);
            Check.Equal(new Vec2(2, 1), world.GetUnit(world.Units[2]).Body.Position);
            Check.Equal(new Vec2(3, 0), world.GetUnit(world.Units[3]).Body.Position);
            Check.Equal(40, world.GetStat(world.Units[0], "power"));
            Check.That(world.HasTag(world.Units[1], "dizzy"), "the status is on");
            var statuses = new List<StatusView>();
            world.GetStatuses(world.Units[1], statuses);
            Check.Equal(31u, statuses.Single().EndsAt);
            var events = new List<WorldEvent>();
            world.GetEvents(events);
            Check.Same(events.Where(one => one.Kind == EventKind.Damage).Select(one => one.Target + "=" + one.Amount),
                "unit[1]=9", "unit[2]=7");
        }
    }

    public static void BadInputThrowsAndChangesNothing()
    {
        using (Keep world = Keep.Make())
        {
            ulong before = world.Hash();
            Check.Refuses(ErrorCode.StaleUnit, "no unit", () => world.GetUnit(UnitId.None));
            Check.Refuses(ErrorCode.StaleUnit, "unit[8]", () => world.SetSkillLevel(new UnitId(9UL << 32), 0, 2));
            Check.Refuses(ErrorCode.Invalid, "def.team", () => world.Spawn(new UnitDef((UnitTypeId)1, -1)));
            Check.Refuses(ErrorCode.Invalid, "slot is -1", () => world.GetSkill(world.Units[0], -1));
            Check.Refuses(ErrorCode.Invalid, "\"力\"", () => world.GetStat(world.Units[0], "力"));
            Check.Equal(before, world.Hash());
        }
        Check.Throws<LockhitException>(() => Ruleset.LoadFiles("missing.yaml"));
    }

    public static void WhatIsLeftUnsetIsNobodysAndNothing()
    {
        using (Keep world = Keep.Make())
        {
            UnitTypeId knight = world.GetUnit(world.Units[0]).Type;
            Check.Equal(Seat.None, world.GetUnit(world.Spawn(new UnitDef { Type = knight })).Seat);
            Check.Refuses(ErrorCode.Invalid, "no type", () => world.Spawn(new UnitDef()));
            Check.Refuses(ErrorCode.StaleUnit, "no unit", () => world.Run("strike", new HookCall()));
            world.Run("strike", new HookCall { Caster = world.Units[0] });
        }
    }

    public static void AWorkbookInMemoryGivesTheRulesOfItsYaml()
    {
        string folder = Check.Root + "/tests/rules/files/workbooks/";
        var workbook = new RulesSource("rules.xlsx", System.IO.File.ReadAllBytes(folder + "chinese.xlsx"));
        using (Ruleset rules = Ruleset.Parse(new[] { workbook }))
        using (Ruleset yaml = Ruleset.LoadFiles(folder + "rules.yaml"))
        {
            Check.Equal(yaml.Hash(), rules.Hash());
        }
    }

    public static void AFormulaThatFailsIsNamedFromVersionTwoOn()
    {
        var sources = new[]
        {
            new RulesSource("a.yaml", System.Text.Encoding.UTF8.GetBytes(
                "units: {u: {health: 1, radius: 0}}\nskills: {s: {actions: {emit: x}}}\n" +
                "actions: {odd: {emit: {signal: x, amount: 1 / caster.shield}}}"))
        };
        using (Ruleset rules = Ruleset.Parse(sources))
        using (Ruleset earlier = Ruleset.Parse(sources, null, null, 1))
        using (var world = new World(rules))
        {
            Check.Equal(false, rules.Hash() == earlier.Hash());
            world.Run("odd", new HookCall { Caster = world.Spawn(new UnitDef(rules.FindUnitType("u"), 0)) });
            world.Step();
            var events = new System.Collections.Generic.List<WorldEvent>();
            world.GetEvents(events);
            WorldEvent last = events[events.Count - 1];
            Check.Equal(EventKind.FormulaFailed, last.Kind);
            Check.Equal("actions.odd.effects.0.emit.amount", rules.NameOf(last.Formula));
        }
    }

    public static void AnExceptionInACallbackComesOutOfTheCallThatLedToIt()
    {
        using (Keep world = Keep.Make())
        {
            var before = new Snapshot(world);
            world.InTick = () => { throw new DivideByZeroException(); };
            Check.That(Check.Throws<DivideByZeroException>(() => world.Step()).StackTrace.Contains("EndTick"),
                "the trace is kept");
            Check.Refuses(ErrorCode.Invalid, "a callback failed", () => world.Hash());
            before.RestoreInto(world);
            world.InTick = () => world.Step();
            Check.Refuses(ErrorCode.Invalid, "its own callbacks", () => world.Step());
            before.RestoreInto(world);
            world.InTick = world.Dispose;
            world.Step();
            Check.Throws<ObjectDisposedException>(() => world.Step());
        }
    }

    public static void ASnapshotBringsBackEveryKindOfField()
    {
        using (Tally game = new Tally(), other = new Tally())
        using (var commands = new CommandList())
        {
            commands.Add((Seat)0, 0, new byte[] { 4, 99 }, 1);
            game.Step(commands);
            Check.Throws<ObjectDisposedException>(() => game.LastCommand.CopyTo(new byte[9]));
            Check.Throws<ArgumentOutOfRangeException>(() => commands[0][1].ToString());
            using (var taken = new Snapshot(game))
            using (Snapshot loaded = Snapshot.Load(taken.Save()))
            {
                loaded.RestoreInto(other);
                Check.That(other.Sum == 4 && other.Rows == 1 && other.Moods[1] == Tally.Mood.Cross && other.Flags[2],
                    "it is restored");
                Check.That(other.Places[1] == new Vec2(3, 4) && other.Leader == game.Leader, "so are points and ids");
                Check.That(loaded.Dump().Contains("gate[2].open = true\n"), loaded.Dump());
                game.Step(commands);
                other.Step(commands);
                Check.Equal(game.Hash(), other.Hash());

                game.Sum = -1;
                taken.Capture(game);
                Check.Refuses(ErrorCode.Corrupt, "the sum is negative", () => taken.RestoreInto(other));
                Check.Equal(8, other.Sum);
            }

            StateWalker kept = null;
            float speed = 1;
            game.AlsoWalk = walker => (kept = walker).Value("speed", ref speed);
            using (var good = new Snapshot(other))
            {
                Check.Refuses(ErrorCode.Invalid, "Single cannot be state", () => good.Capture(game));
                Check.Equal(other.Hash(), good.Hash());
            }
            Check.Refuses(ErrorCode.Invalid, "walker is null", () => kept.Value("late", ref game.Rows));
        }
    }

    public static void ADisposedWorldIsLetGo()
    {
        Func<WeakReference> play = () =>
        {
            using (Keep world = Keep.Make())
            {
                return new WeakReference(world);
            }
        };
        WeakReference[] worlds = Enumerable.Range(0, 20).Select(unused => play()).ToArray();
        GC.Collect();
        // Mono scans stacks conservatively, and may keep a few.
        Check.That(worlds.Count(world => world.IsAlive) < 5, "nothing holds them");
    }
}
