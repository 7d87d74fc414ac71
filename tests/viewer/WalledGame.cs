// tools/examples/walled_game.cpp as a game in C# has it. It writes cs-walled.html and cs-bug.html.
using System;
using Lockhit;

sealed class WalledGame : World, IGameState, IGameWalls
{
    const string Rules = "skills: {mug: {aim: unit, range: 3, actions: " +
        "{push: {distance: 20, speed: 30}, hook: {name: pickpocket, amount: 25}}}}\n" +
        "units: {thief: {health: 100, radius: 0.5, speed: 6, skills: mug}}";

    readonly UnitData<Amount> loot = new UnitData<Amount>();
    Amount gold = 100;

    WalledGame(Ruleset rules) : base(rules, new WorldDef { Name = "test.walled" }) { }

    public void Walk(StateWalker walker)
    {
        walker.Value("gold", ref gold);
        loot.Walk(walker, "loot");
    }

    public void AfterRestore() { }

    public Vec2 Clip(UnitId unit, Vec2 from, Vec2 to, MoveKind kind) =>
        new Vec2(Fixed.Min(to.X, Fixed.Parse("9.5")), to.Y);

    static Hooks Hooks()
    {
        var hooks = new Hooks();
        hooks.Effects["pickpocket"] = (world, call) =>
        {
            ((WalledGame)world).gold -= call.Amount;
            ((WalledGame)world).loot[call.Caster] += call.Amount;
        };
        return hooks;
    }

    static Simulation Make(SimulationInfo info)
    {
        using (Ruleset rules = Ruleset.Load(info.Rules, Hooks()))
        {
            return new WalledGame(rules);
        }
    }

    static void Play(string path, bool hasBug)
    {
        var source = new RulesSource("rules.yaml", System.Text.Encoding.UTF8.GetBytes(Rules));
        using (Ruleset rules = Ruleset.Parse(new[] { source }, Hooks()))
        using (var game = new WalledGame(rules))
        using (var commands = new CommandList())
        {
            UnitId mugger = game.Spawn(new UnitDef(rules.FindUnitType("thief"), team: 0, seat: (Seat)0));
            UnitId victim = game.Spawn(new UnitDef(rules.FindUnitType("thief"), team: 1, position: new Vec2(2, 0)));
            commands.Add((Seat)0, 0, Order.Cast(mugger, 0, victim));
            using (var recorder = new Recorder(path, game, new RecorderDef { KeyframeSeconds = 1, Replace = true }))
            {
                for (; game.Tick < 90; commands.Clear())
                {
                    game.gold += hasBug && game.Tick == 45 ? 1 : 0;
                    game.Step(commands);
                    recorder.Record(commands);
                }
                recorder.Finish();
            }
        }
    }

    static void Main()
    {
        Play("cs-walled.lhr", false);
        Play("cs-bug.lhr", true);
        Replay.View(new[] { "cs-walled.lhr" }, "cs-walled.html", Make);
        Replay.View(new[] { "cs-bug.lhr" }, "cs-bug.html", Make);
        Console.Write(Replay.Why("cs-bug.lhr", "1", Make));
    }
}
