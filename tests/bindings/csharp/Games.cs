using System;
using System.Collections.Generic;
using System.Text;
using Lockhit;

/// <summary>
/// A world that uses every kind of hook and callback. The hero is at the origin, and three foes beside it.
/// </summary>
sealed class Keep : World, IGameState, IGameCommands, IGameMovement, IGameWalls, IGameSight, IGameRelations, IGameTick
{
    const string Yaml = @"
skills:
  a:
    aim: point
    range: 9
    actions:
      area: circle radius=9
      line_of_sight: true
      select_hook: mine
      effects: {if: condition(mine), damage: {amount: value(mine), type: cut}, else: {hook: {name: mine, amount: 7}}}
      add_status: dazed
statuses:
  dazed: {duration: 1s, tags: dizzy}
actions:
  strike: {damage: amount}
damage_types:
  cut: {resistance: 50%, formula_hook: mine}
units:
  knight: {health: 100000, radius: 0.5, speed: 30, stats: {power: 40}, skills: a}";

    public readonly UnitId[] Units = new UnitId[5];
    public int Gold;
    public Action InTick;

    Keep(Ruleset rules) : base(rules, new WorldDef { Name = "test.keep" })
    {
        for (int x = 0; x < Units.Length; ++x)
        {
            Units[x] = Spawn(new UnitDef(rules.FindUnitType("knight"), x, new Vec2(x, 0), (Seat)x));
        }
    }

    public static Keep Make()
    {
        var hooks = new Hooks();
        hooks.Selections["mine"] = (world, call, units) => units.Remove(((Keep)world).Units[3]);
        hooks.Conditions["mine"] = (world, call) => call.Target.Index == 1;
        hooks.Values["mine"] = (world, call) => call.Point.X + 20;
        hooks.DamageFormulas["mine"] = (world, call) => call.Amount - 3;
        hooks.Effects["mine"] = (world, call) => world.Run("strike", call);
        using (Ruleset rules = Ruleset.Parse(new[] { new RulesSource("rules.yaml", Encoding.UTF8.GetBytes(Yaml)) },
            hooks))
        {
            return new Keep(rules);
        }
    }

    public void Walk(StateWalker walker) { walker.Value("gold", ref Gold); }
    public void AfterRestore() { }
    public bool OnCommand(Command command) => (Gold += command[1]) > 0;
    public void MoveUnits() { Place(Units[2], new Vec2(2, 1), MoveKind.Teleport); }
    public Vec2 Clip(UnitId unit, Vec2 from, Vec2 to, MoveKind kind) => new Vec2(to.X, Fixed.Max(to.Y, 0));
    public bool CanSee(Vec2 from, UnitId target) => target != Units[4];
    public Relation Relation(int caster, int other) => caster == other ? Lockhit.Relation.Ally : Lockhit.Relation.Enemy;
    public void EndTick() { InTick?.Invoke(); }
}

/// <summary>Each order adds its first byte to a sum, rolls a die into a row, and is an event.</summary>
sealed class Tally : CustomSimulation
{
    public enum Mood : byte { Calm, Cross }

    public Amount Sum;
    public int Rows;
    public readonly long[] Rolls = new long[8];
    public readonly Mood[] Moods = new Mood[2];
    public readonly bool[] Flags = new bool[3];
    public readonly Vec2[] Places = new Vec2[2];
    public UnitId Leader;
    public Command LastCommand;
    public Action<StateWalker> AlsoWalk;
    readonly List<EventKey> events = new List<EventKey>();
    Rng rng = new Rng(7);

    public Tally() : base(new SimulationInfo { Name = "test.tally" }) { }

    public static Simulation Make(SimulationInfo info) => info.Name == "test.tally" ? new Tally() : null;

    protected override void RunTick(CommandList commands)
    {
        events.Clear();
        foreach (Command command in commands)
        {
            LastCommand = command;
            if (command.Kind == CommandKind.Order)
            {
                Sum += command[0];
                Rows = Rows % Rolls.Length + 1;
                Rolls[Rows - 1] = rng.Between(1, 6);
                Moods[1] = Mood.Cross;
                Flags[2] = true;
                Places[1] = new Vec2(3, 4);
                Leader = new UnitId(ulong.MaxValue);
                events.Add(new EventKey { Seat = command.Seat, Number = command.Number });
            }
        }
        EndPhase("orders");
    }

    protected override void Walk(StateWalker walker)
    {
        walker.Value("sum", ref Sum);
        walker.Value("rng", ref rng);
        walker.Column("row", "roll", Rolls, ref Rows);
        walker.Column("side", "mood", Moods);
        walker.Column("gate", "open", Flags);
        walker.Column("side", "x", "y", Places);
        walker.Value("leader", ref Leader);
        AlsoWalk?.Invoke(walker);
    }

    protected override void AfterRestore()
    {
        if (Sum < 0)
        {
            throw new LockhitException(ErrorCode.Corrupt, "the sum is negative");
        }
    }

    protected override void ListEvents(List<EventKey> keys)
    {
        foreach (EventKey key in events)
        {
            keys.Add(key);
        }
    }
}
