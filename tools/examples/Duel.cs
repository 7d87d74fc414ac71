// Plays the duel of first_match.cpp from C#, records it and verifies the record.
using System;
using System.Collections.Generic;
using Lockhit;

static class Duel
{
    static int Main()
    {
        using (Ruleset rules = Ruleset.LoadFiles("duel.yaml"))
        using (var world = new World(rules, new WorldDef { Seed = 7 }))
        {
            UnitTypeId knight = rules.FindUnitType("knight");
            UnitId hero = world.Spawn(new UnitDef(knight, team: 0, seat: (Seat)0));
            UnitId foe = world.Spawn(new UnitDef(knight, team: 1, position: new Vec2(3, 0), seat: (Seat)1));
            Play(world, Order.Cast(hero, 0, foe));
        }
        return Replay.Verify("duel.lhr").Status == ReplayStatus.Ok ? 0 : 1;
    }

    static void Play(World world, Order cleave)
    {
        var events = new List<WorldEvent>();
        using (var commands = new CommandList())
        using (var recorder = new Recorder("duel.lhr", world))
        {
            for (uint number = 0; number < 90; ++number)
            {
                commands.Clear();
                commands.Add((Seat)0, number, cleave);
                world.Step(commands);
                recorder.Record(commands);
                world.GetEvents(events);
                foreach (WorldEvent happened in events)
                {
                    if (happened.Kind == EventKind.Damage)
                    {
                        Console.WriteLine(happened.Amount + " damage");
                    }
                }
            }
            recorder.Finish();
        }
    }
}
