// Plays the game of first_game.cpp from C#, as a player who buys a sword and pushes the lane against an idle rival.
using System;
using System.Collections.Generic;
using Lockhit;

static class FirstGame
{
    const uint LastTick = 1200 * 30;

    static int Main()
    {
        using (Ruleset rules = Ruleset.LoadFiles("first_game"))
        using (var world = new World(rules))
        using (var commands = new CommandList())
        {
            world.SpawnUnits("duel");
            UnitId you = rules.FindPlacedUnit("duel", "you");

            uint number = 0;
            while (world.GetMatchEnd() == null && world.Tick < LastTick)
            {
                commands.Clear();
                foreach (Order order in ReadInput(rules, world, you))
                {
                    commands.Add((Seat)0, number++, order);
                }
                world.Step(commands);
            }
            bool hasWon = world.GetMatchEnd()?.Winner == 0;

            Console.WriteLine((hasWon ? "won" : "did not win") + " in tick " + world.Tick);
            return hasWon ? 0 : 1;
        }
    }

    /// <summary>Stands for the mouse and the keyboard.</summary>
    static IEnumerable<Order> ReadInput(Ruleset rules, World world, UnitId you)
    {
        foreach (Order order in new[] { Order.Learn(you, 1), Order.Buy(you, rules.FindSkill("sword")) })
        {
            if (world.Check(order) == Refusal.None)
            {
                yield return order;
            }
        }
        UnitView hero = world.GetUnit(you);
        if (hero.Alive && hero.Order == null)
        {
            yield return Order.AttackMove(you, new Vec2(21, 0));
        }
    }
}
