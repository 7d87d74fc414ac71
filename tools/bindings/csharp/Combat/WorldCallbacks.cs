using System;
using System.Runtime.InteropServices;

// What a game may keep for itself: derive from World, and implement those that it needs, and IGameState for its
// own fields. Each runs inside the tick, and must be deterministic.
namespace Lockhit
{
    public enum MoveKind : uint { Walk, Displacement, Teleport }
    public enum Relation : uint { Ally, Enemy, Neutral }

    public interface IGameCommands
    {
        /// <summary>Takes a command whose first byte is 128 or more. False drops it as malformed.</summary>
        bool OnCommand(Command command);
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
        /// <summary>For filters with line_of_sight.</summary>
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

    [StructLayout(LayoutKind.Sequential)]
    unsafe struct NativeWorldCallbacks
    {
        internal UIntPtr size;
        internal IntPtr user, release, walk, afterRestore, onCommand, moveUnits, clip, canSee, relation, endTick;

        /// <summary>Only those that the world implements, so that it pays for no others.</summary>
        internal static NativeWorldCallbacks For(World world) => new NativeWorldCallbacks
        {
            size = (UIntPtr)sizeof(NativeWorldCallbacks),
            user = Callback.NewUser(world),
            release = Callback.Release,
            walk = world is IGameState ? Simulation.WalkPointer : IntPtr.Zero,
            afterRestore = world is IGameState ? Simulation.AfterRestorePointer : IntPtr.Zero,
            onCommand = world is IGameCommands ? CommandPointer : IntPtr.Zero,
            moveUnits = world is IGameMovement ? MovePointer : IntPtr.Zero,
            clip = world is IGameWalls ? ClipPointer : IntPtr.Zero,
            canSee = world is IGameSight ? SightPointer : IntPtr.Zero,
            relation = world is IGameRelations ? RelationPointer : IntPtr.Zero,
            endTick = world is IGameTick ? EndTickPointer : IntPtr.Zero
        };

        [UnmanagedFunctionPointer(Native.C)] delegate int CommandCall(IntPtr user, IntPtr world,
            NativeCommand* command);
        [UnmanagedFunctionPointer(Native.C)]
        delegate void ClipCall(IntPtr user, IntPtr world, ulong unit, Vec2* from, Vec2* to, MoveKind kind);
        [UnmanagedFunctionPointer(Native.C)] delegate int SightCall(IntPtr user, IntPtr world, Vec2* from,
            ulong target);
        [UnmanagedFunctionPointer(Native.C)] delegate int RelationCall(IntPtr user, IntPtr world, int caster,
            int other);

        static readonly IntPtr CommandPointer = Callback.Pointer<CommandCall>(OnCommand);
        static readonly IntPtr MovePointer = Callback.Pointer<HandleCall>(OnMoveUnits);
        static readonly IntPtr ClipPointer = Callback.Pointer<ClipCall>(OnClip);
        static readonly IntPtr SightPointer = Callback.Pointer<SightCall>(OnCanSee);
        static readonly IntPtr RelationPointer = Callback.Pointer<RelationCall>(OnRelation);
        static readonly IntPtr EndTickPointer = Callback.Pointer<HandleCall>(OnEndTick);

        [MonoPInvokeCallback(typeof(CommandCall))]
        static int OnCommand(IntPtr user, IntPtr world, NativeCommand* command)
        {
            using (Callback.Begin())
            try
            {
                var game = Callback.User<World>(user);
                using (new Loan(game.CommandLoan, (IntPtr)command))
                {
                    var given = new Command(*command, ref game.CommandBytes, game.CommandLoan);
                    return ((IGameCommands)game).OnCommand(given) ? 1 : 0;
                }
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(HandleCall))]
        static void OnMoveUnits(IntPtr user, IntPtr world)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<IGameMovement>(user).MoveUnits();
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
        }

        [MonoPInvokeCallback(typeof(ClipCall))]
        static void OnClip(IntPtr user, IntPtr world, ulong unit, Vec2* from, Vec2* to, MoveKind kind)
        {
            using (Callback.Begin())
            try
            {
                *to = Callback.User<IGameWalls>(user).Clip(new UnitId(unit), *from, *to, kind);
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
        }

        [MonoPInvokeCallback(typeof(SightCall))]
        static int OnCanSee(IntPtr user, IntPtr world, Vec2* from, ulong target)
        {
            using (Callback.Begin())
            try
            {
                return Callback.User<IGameSight>(user).CanSee(*from, new UnitId(target)) ? 1 : 0;
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(RelationCall))]
        static int OnRelation(IntPtr user, IntPtr world, int caster, int other)
        {
            using (Callback.Begin())
            try
            {
                return (int)Callback.User<IGameRelations>(user).Relation(caster, other);
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(HandleCall))]
        static void OnEndTick(IntPtr user, IntPtr world)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<IGameTick>(user).EndTick();
            }
            catch (Exception exception) { Callback.FailTick(exception, world); }
        }
    }
}
