using System;

// What a game may keep for itself: derive from World, and implement those that it needs, and IGameState for its
// own fields. Each runs inside the tick, and must be deterministic.
namespace Lockhit
{
    public interface IGameCommands
    {
        /// <summary>Takes a command whose first byte is 128 or more. False drops it as malformed.</summary>
        bool OnCommand(Command command);
    }

    public interface IGameOrders
    {
        /// <summary>
        /// Sees each built-in order that a seat gives a unit, and may rewrite it. Any answer but 0 drops it as
        /// Vetoed, with that number as the reason. Check and the previews ask too, so it must change nothing else.
        /// </summary>
        uint ReviewOrder(Seat seat, ref Order order);
    }

    public interface IGameMovement
    {
        /// <summary>The game's own movement and pathing, through Place.</summary>
        void MoveUnits();
    }

    public interface IGameWalls
    {
        /// <summary>Where a move that the world makes really ends.</summary>
        Vec2 Clip(UnitId unit, Vec2 from, Vec2 to, MoveKind kind);
    }

    public interface IGameSight
    {
        /// <summary>For vision, and for filters with line_of_sight.</summary>
        bool CanSee(Vec2 from, UnitId target);
    }

    public interface IGameRelations
    {
        Relation Relation(int casterTeam, int otherTeam);
    }

    public interface IGameTick
    {
        /// <summary>Runs last in a tick, when the events tell what happened.</summary>
        void EndTick();
    }

    public unsafe partial class World
    {
        /// <summary>Only those that this world implements, so that it pays for no others.</summary>
        NativeWorldCallbacks ImplementedCallbacks() => new NativeWorldCallbacks
        {
            size = Callbacks.size,
            user = Callback.NewUser(this),
            release = Callbacks.release,
            walk = this is IGameState ? Callbacks.walk : IntPtr.Zero,
            afterRestore = this is IGameState ? Callbacks.afterRestore : IntPtr.Zero,
            onCommand = this is IGameCommands ? Callbacks.onCommand : IntPtr.Zero,
            moveUnits = this is IGameMovement ? Callbacks.moveUnits : IntPtr.Zero,
            clip = this is IGameWalls ? Callbacks.clip : IntPtr.Zero,
            canSee = this is IGameSight ? Callbacks.canSee : IntPtr.Zero,
            relation = this is IGameRelations ? Callbacks.relation : IntPtr.Zero,
            endTick = this is IGameTick ? Callbacks.endTick : IntPtr.Zero,
            reviewOrder = this is IGameOrders ? Callbacks.reviewOrder : IntPtr.Zero
        };

        static bool OnCommandCallback(IntPtr user, IntPtr world, NativeCommand* command)
        {
            var game = Callback.User<World>(user);
            using (new Loan(game.CommandLoan, (IntPtr)command))
            {
                var given = new Command(*command, ref game.CommandBytes, game.CommandLoan);
                return ((IGameCommands)game).OnCommand(given);
            }
        }

        static uint ReviewOrderCallback(IntPtr user, IntPtr world, Seat seat, Order* order) =>
            Callback.User<IGameOrders>(user).ReviewOrder(seat, ref *order);

        static void MoveUnitsCallback(IntPtr user, IntPtr world) { Callback.User<IGameMovement>(user).MoveUnits(); }

        static void ClipCallback(IntPtr user, IntPtr world, ulong unit, Vec2* from, Vec2* to, MoveKind kind)
        {
            *to = Callback.User<IGameWalls>(user).Clip(new UnitId(unit), *from, *to, kind);
        }

        static bool CanSeeCallback(IntPtr user, IntPtr world, Vec2* from, ulong target) =>
            Callback.User<IGameSight>(user).CanSee(*from, new UnitId(target));

        static Relation RelationCallback(IntPtr user, IntPtr world, uint caster, uint other) =>
            Callback.User<IGameRelations>(user).Relation((int)caster, (int)other);

        static void EndTickCallback(IntPtr user, IntPtr world) { Callback.User<IGameTick>(user).EndTick(); }
    }
}
