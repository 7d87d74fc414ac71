using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Lockhit;

/// <summary>The scenario in the folder siege/, with orders that a test may review and data for each unit.</summary>
sealed class Siege : World, IGameOrders, IGameState, IGameSight
{
    public delegate uint Reviewer(Seat seat, ref Order order);

    public static readonly Ruleset Rules =
        Ruleset.LoadFiles(Path.Combine(global::Check.Root, "tests/bindings/siege"));
    public static readonly UnitId Hero = Placed("hero"), Squire = Placed("squire"), Rival = Placed("rival"),
        Keep = Placed("keep");

    public readonly CommandList Commands = new CommandList();
    public readonly UnitData<Amount> Rage = new UnitData<Amount>();
    public readonly UnitData<Vec2> Post = new UnitData<Vec2>();
    public Reviewer Review;
    public Action OnLook;
    uint number;

    public Siege() : base(Rules, new WorldDef { Name = "test.siege" }) { SpawnUnits("siege"); }

    static UnitId Placed(string name) => Rules.FindPlacedUnit("siege", name);

    /// <summary>For the next tick, from seat 0.</summary>
    public void Send(params Order[] orders) { Array.ForEach(orders, order => Commands.Add(0, number++, order)); }

    public void RunTo(uint tick)
    {
        while (Tick < tick)
        {
            Step(Commands);
            Commands.Clear();
        }
    }

    public static List<T> Filled<T>(Action<List<T>> fill)
    {
        var list = new List<T>();
        fill(list);
        return list;
    }

    /// <summary>The last tick's only event of that kind.</summary>
    public WorldEvent Event(EventKind kind) => Filled<WorldEvent>(GetEvents).Single(each => each.Kind == kind);

    public uint ReviewOrder(Seat seat, ref Order order) => Review?.Invoke(seat, ref order) ?? 0;

    public bool CanSee(Vec2 from, UnitId target)
    {
        OnLook?.Invoke();
        return true;
    }

    public void Walk(StateWalker walker)
    {
        Rage.Walk(walker, "rage");
        Post.Walk(walker, "post");
    }

    public void AfterRestore() { }
}
