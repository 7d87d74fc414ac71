using System;

namespace Lockhit
{
    /// <summary>
    /// What a server or a client tells the game from inside Update. What it is given lasts for the call.
    /// </summary>
    public abstract unsafe partial class MatchListener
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

        static void BeforeTickCallback(IntPtr user) { Callback.User<Line>(user).Listener.BeforeTick(); }

        static void OnTickCallback(IntPtr user, uint tick, IntPtr commands, ulong hash)
        {
            var line = Callback.User<Line>(user);
            using (new Loan(line.Commands.Unchecked, commands))
            {
                line.Listener.OnTick(tick, line.Commands, hash);
            }
        }

        static void OnResumeCallback(IntPtr user, IntPtr state, ResumeReason reason)
        {
            var line = Callback.User<Line>(user);
            using (new Loan(line.State.Unchecked, state))
            {
                line.Listener.OnResume(line.State, reason);
            }
        }

        static void OnDesyncCallback(IntPtr user, Desync* desync)
        {
            Callback.User<Line>(user).Listener.OnDesync(*desync);
        }

        static void OnCommandFateCallback(IntPtr user, uint number, bool accepted)
        {
            Callback.User<Line>(user).Listener.OnCommandFate(number, accepted);
        }

        static void OnEventCallback(IntPtr user, EventReport* report)
        {
            Callback.User<Line>(user).Listener.OnEvent(*report);
        }
    }
}
