using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    public enum ResumeReason : uint { Joined, Reconnected, Repaired }
    public enum EventStatus : uint { Predicted, Confirmed, Withdrawn }

    /// <summary>A hash that is not the agreed one, or a tick on which a relay's seats are evenly split.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Desync
    {
        internal uint size;
        public readonly uint Tick;
        public readonly ulong Actual;
        readonly ulong expected;
        readonly int hasExpected;
        public readonly Seat Seat;

        /// <summary>Null in a tie.</summary>
        public ulong? Expected => hasExpected != 0 ? expected : (ulong?)null;
    }

    /// <summary>News of one of a client's events.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct EventReport
    {
        readonly uint size;
        public readonly EventStatus Status;
        public readonly EventKey Key;
        readonly int isNew;
        /// <summary>
        /// Its place among the predicted simulation's events if it is predicted, or else the confirmed one's.
        /// </summary>
        public readonly int Index;

        /// <summary>True for a prediction, and for a confirmation that none came before. Play the event then.</summary>
        public bool IsNew => isNew != 0;
    }

    /// <summary>What has passed to and from a transport.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Traffic
    {
        public readonly ulong PacketsSent, BytesSent, PacketsReceived, BytesReceived;
        /// <summary>All that arrived and was thrown away, whatever the reason.</summary>
        public readonly ulong Dropped;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeMatchListener
    {
        internal UIntPtr size;
        internal IntPtr user, release, beforeTick, onTick, onResume, onDesync, onCommandFate, onEvent;
    }

    /// <summary>
    /// What a server or a client tells the game from inside Update. What it is given lasts for the call.
    /// </summary>
    public abstract unsafe class MatchListener
    {
        /// <summary>A confirmed tick is about to run.</summary>
        protected virtual void BeforeTick() { }
        /// <summary>A confirmed tick has run. Each is told once, in order.</summary>
        protected virtual void OnTick(uint tick, CommandList commands, ulong hash) { }
        /// <summary>The state was replaced. Ticks go on from there.</summary>
        protected virtual void OnResume(Snapshot state, ResumeReason reason) { }
        protected virtual void OnDesync(Desync desync) { }
        /// <summary>A client's command was put into a tick, or was refused and never runs.</summary>
        protected virtual void OnCommandFate(uint number, bool accepted) { }
        protected virtual void OnEvent(EventReport report) { }

        /// <summary>One server's or client's hold on a listener, which may serve several.</summary>
        sealed class Line
        {
            internal MatchListener Listener;
            internal readonly CommandList Commands = CommandList.ToLend();
            internal readonly Snapshot State = Snapshot.ToLend();
        }

        /// <summary>With no listener, it has no callbacks.</summary>
        internal static NativeMatchListener ToNative(MatchListener listener)
        {
            if (listener == null)
            {
                return new NativeMatchListener { size = Callbacks.size };
            }
            NativeMatchListener callbacks = Callbacks;
            callbacks.user = Callback.NewUser(new Line { Listener = listener });
            return callbacks;
        }

        [UnmanagedFunctionPointer(Native.C)] delegate void TickCall(IntPtr user, uint tick, IntPtr commands,
            ulong hash);
        [UnmanagedFunctionPointer(Native.C)] delegate void ResumeCall(IntPtr user, IntPtr state, ResumeReason reason);
        [UnmanagedFunctionPointer(Native.C)] delegate void FateCall(IntPtr user, uint number, int accepted);

        static readonly NativeMatchListener Callbacks = new NativeMatchListener
        {
            size = (UIntPtr)sizeof(NativeMatchListener),
            release = Callback.Release,
            beforeTick = Callback.Pointer<UserCall>(TellBeforeTick),
            onTick = Callback.Pointer<TickCall>(TellTick),
            onResume = Callback.Pointer<ResumeCall>(TellResume),
            onDesync = Callback.Pointer<HandleCall>(TellDesync),
            onCommandFate = Callback.Pointer<FateCall>(TellCommand),
            onEvent = Callback.Pointer<HandleCall>(TellEvent)
        };

        [MonoPInvokeCallback(typeof(UserCall))]
        static void TellBeforeTick(IntPtr user)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<Line>(user).Listener.BeforeTick();
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(TickCall))]
        static void TellTick(IntPtr user, uint tick, IntPtr commands, ulong hash)
        {
            using (Callback.Begin())
            try
            {
                var line = Callback.User<Line>(user);
                using (new Loan(line.Commands.Unchecked, commands))
                {
                    line.Listener.OnTick(tick, line.Commands, hash);
                }
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(ResumeCall))]
        static void TellResume(IntPtr user, IntPtr state, ResumeReason reason)
        {
            using (Callback.Begin())
            try
            {
                var line = Callback.User<Line>(user);
                using (new Loan(line.State.Unchecked, state))
                {
                    line.Listener.OnResume(line.State, reason);
                }
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(HandleCall))]
        static void TellDesync(IntPtr user, IntPtr desync)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<Line>(user).Listener.OnDesync(*(Desync*)desync);
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(FateCall))]
        static void TellCommand(IntPtr user, uint number, int accepted)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<Line>(user).Listener.OnCommandFate(number, accepted != 0);
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }

        [MonoPInvokeCallback(typeof(HandleCall))]
        static void TellEvent(IntPtr user, IntPtr report)
        {
            using (Callback.Begin())
            try
            {
                Callback.User<Line>(user).Listener.OnEvent(*(EventReport*)report);
            }
            catch (Exception exception) { Callback.Keep(exception); }
        }
    }
}
