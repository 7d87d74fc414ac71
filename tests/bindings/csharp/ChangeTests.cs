using System;
using System.Collections.Generic;
using Lockhit;
using static Siege;

static class ChangeTests
{
    static UnitId SpawnWolf(World world) => world.Spawn(new UnitDef(Rules.FindUnitType("wolf"), 0));

    public static void AUnitsNumbersAreSet()
    {
        using (var world = new Siege())
        {
            world.SetLevel(Hero, 3);
            Check.Equal(3, world.Event(EventKind.LevelChanged).Amount);
            world.SetTeam(Hero, 4);
            world.SetSeat(Hero, (Seat)5);
            world.SetHeading(Hero, Angle.FromDegrees(90));
            UnitView hero = world.GetUnit(Hero);
            Check.That(hero.Level == 3 && hero.SkillPoints == 3 && hero.MaxHealth == 200, "the level");
            Check.That(hero.Team == 4 && hero.Seat == (Seat)5 && hero.Heading == Angle.FromDegrees(90), "the rest");
            world.SetVariable(Hero, "gold", 7);
            world.SetBaseStat(Hero, "power", 0);
            Check.Same(new[] { world.GetStat(Hero, "gold"), world.GetStat(Hero, "power") }, 7, 0);
            world.SetBaseStat(Hero, "power", null);
            Check.Equal(40, world.GetStat(Hero, "power"));
        }
    }

    public static void SkillsCarriersUnitsAndTheMatchAreEnded()
    {
        using (Siege world = new Siege(), other = new Siege())
        {
            Check.Equal(3, world.GrantSkill(Squire, Rules.FindSkill("fog"), 2));
            Check.Equal(2, world.GetSkill(Squire, 3).Level);
            world.SetRespawnPoint(Rival, new Vec2(8, 9));
            world.Send(Order.Attack(Hero, Rival), Order.CastInRange(Squire, 3, new Vec2(0, -9)));
            world.RunTo(97);
            Check.Equal(new Vec2(8, 9), world.GetUnit(Rival).Body.Position);
            world.RemoveCarrier(Filled<CarrierView>(world.GetCarriers)[0].Id);
            Check.Equal(0, Filled<CarrierView>(world.GetCarriers).Count);
            world.RemoveSkill(Squire, 3);
            Check.Refuses(ErrorCode.Invalid, "no skill in slot 3", () => world.GetSkill(Squire, 3));
            world.Remove(Squire);
            world.RunTo(98);
            Check.That(!world.Exists(Squire), "the squire is gone");
            world.EndMatch(null);
            other.EndMatch(2);
            Check.That(world.GetMatchEnd()?.Tick == 98 && world.GetMatchEnd()?.Winner == null, "a draw");
            Check.Equal(2, other.GetMatchEnd()?.Winner);
        }
    }

    public static void StaleUnitsAndBadValuesAreRefusedAndChangeNothing()
    {
        using (var world = new Siege())
        {
            world.Remove(Squire);
            world.RunTo(1);
            ulong before = world.Hash();
            foreach (Action call in new Action[]
            {
                () => world.GetOrders(Squire, new List<Order>()), () => world.GetPath(Squire, new List<Vec2>()),
                () => world.Sees(0, Squire), () => world.SetLevel(Squire, 2), () => world.SetTeam(Squire, 2),
                () => world.SetSeat(Squire, 0), () => world.SetHeading(Squire, default(Angle)),
                () => world.SetBaseStat(Squire, "power", 1), () => world.SetVariable(Squire, "gold", 1),
                () => world.SetRespawnPoint(Squire, default(Vec2)), () => world.GrantSkill(Squire, (SkillId)1),
                () => world.RemoveSkill(Squire, 0), () => world.Remove(Squire)
            })
            {
                Check.Refuses(ErrorCode.StaleUnit, "no unit[1]", call);
            }
            foreach (Action call in new Action[]
            {
                () => world.SetLevel(Hero, -1), () => world.SetTeam(Hero, -1), () => world.RemoveSkill(Hero, -1),
                () => world.GrantSkill(Hero, (SkillId)1, -1), () => world.EndMatch(-1), () => world.Sees(-1, Hero),
                () => world.FindNearest(default(Vec2), 1, -1, new List<UnitId>())
            })
            {
                Check.Refuses(ErrorCode.Invalid, "is -1, which is negative", call);
            }
            Check.Refuses(ErrorCode.Invalid, "grid.width",
                () => world.FillVision(0, new VisionGrid { Width = -1 }, new byte[1]));
            Check.Refuses(ErrorCode.Invalid, "no carrier", () => world.RemoveCarrier(7));
            Check.Refuses(ErrorCode.Invalid, "no scenario \"raid\"", () => world.SpawnUnits("raid"));
            Check.Refuses(ErrorCode.Invalid, "already has units", () => world.SpawnUnits("siege"));
            Check.Refuses(ErrorCode.Invalid, "no unit named", () => Rules.FindPlacedUnit("siege", "king"));
            Check.Refuses(ErrorCode.Invalid, "no route", () => Rules.FindRoute("river"));
            Check.Refuses(ErrorCode.Invalid, "limit", () => Rules.WithGameData(new byte[Ruleset.MaxGameDataBytes + 1]));
            Check.Equal(before, world.Hash());
        }
    }

    public static void AUnitMarchesAlongARouteAndRulesCarryTheGamesData()
    {
        RouteId lane = Rules.FindRoute("lane");
        Check.Equal("lane", Rules.NameOf(lane));
        Check.Same(Rules.PointsOf(lane), new Vec2(0, 10), new Vec2(9, 10));
        using (var world = new Siege())
        {
            UnitId unit = world.Spawn(new UnitDef(Rules.FindUnitType("knight"), 0, new Vec2(0, 10)) { Route = lane });
            world.RunTo(30);
            Check.That(world.GetUnit(unit).Route == lane && world.GetUnit(unit).Body.Position.X == 9, "it marched");
        }
        using (Ruleset longer = Rules.WithGameData(new byte[] { 3, 0, 4 }), loaded = Ruleset.Load(longer.Save()))
        {
            Check.Same<byte>(loaded.GetGameData(), 3, 0, 4);
            Check.That(longer.Hash() != Rules.Hash() && Rules.GetGameData().Length == 0, "only the copy has it");
        }
    }

    public static void UnitDataEndsWithItsUnitAndReadingItChangesNothing()
    {
        using (var world = new Siege())
        {
            ulong before = world.Hash();
            world.Rage[UnitId.None] = 1;
            world.Rage[new UnitId(ulong.MaxValue >> 1)] = 1;
            Check.That(world.Rage[Rival] == 0 && world.Rage[UnitId.None] == 0 && world.Hash() == before, "no rows");
            world.Rage[Squire] = 5;
            Check.That(world.Rage[Squire] == 5 && world.Hash() != before, "it is state");

            world.Remove(Squire);
            world.RunTo(1);
            UnitId heir = SpawnWolf(world);
            Check.That(heir.Index == Squire.Index && world.Rage[heir] == 0, "a new unit starts afresh");
            world.Rage[heir] = 6;
            world.Rage[Squire] = 7;
            Check.Same(new[] { world.Rage[heir], world.Rage[Squire] }, 6, 0);
        }
    }

    public static void UnitDataGrowsAndShrinksWithARestore()
    {
        using (Siege world = new Siege(), other = new Siege())
        using (var start = new Snapshot(world))
        {
            UnitId last = UnitId.None;
            for (int number = 4; number <= 40; ++number)
            {
                last = SpawnWolf(world);
                world.Rage[last] = number;
                world.Post[last] = new Vec2(number, -1);
            }
            using (var full = new Snapshot(world))
            {
                full.RestoreInto(other);
                Check.That(full.Dump().Contains("rage[40].value = 40") && full.Dump().Contains("post[40].value_y = -1"),
                    "the paths");
            }
            Check.That(other.Rage[last] == 40 && other.Post[last] == new Vec2(40, -1), "the rows came");
            Check.Equal(world.Hash(), other.Hash());

            UnitId middle = Filled<UnitId>(world.GetUnits)[20];
            start.RestoreInto(world);
            Check.Equal(0, world.Rage[last]);
            world.Rage[last] = 1;
            Check.Equal(0, world.Rage[middle], "a row from before the restore:");
        }
    }
}
