using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>Ahead-of-time compilers know this by its name, and make an entry point for what bears it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>
    /// One call from C into managed code. No exception may pass through C, so the first is kept, and is thrown
    /// when the call that led to it returns.
    /// </summary>
    struct Callback : IDisposable
    {
        [ThreadStatic] static ExceptionDispatchInfo thrown;
        ExceptionDispatchInfo earlier;

        internal static Callback Begin()
        {
            var call = new Callback { earlier = thrown };
            thrown = null;
            return call;
        }

        public void Dispose() { thrown = earlier ?? thrown; }

        internal static void Keep(Exception exception) { thrown = ExceptionDispatchInfo.Capture(exception); }

        internal static void FailTick(Exception exception, IntPtr simulation)
        {
            Extern.lockhit_simulation_fail(simulation, exception.Message ?? "");
            Keep(exception);
        }

        internal static void FailWalk(Exception exception, IntPtr walker)
        {
            Extern.lockhit_walk_fail(walker, exception.Message ?? "");
            Keep(exception);
        }

        /// <summary>For a callback that returns a result. A LockhitException is a refusal, and not a fault.</summary>
        internal static int Refuse(Exception exception)
        {
            var refusal = exception as LockhitException;
            if (refusal == null)
            {
                Keep(exception);
            }
            return Extern.lockhit_fail((int)(refusal?.Code ?? ErrorCode.Invalid), exception.Message);
        }

        internal static void Rethrow()
        {
            ExceptionDispatchInfo exception = thrown;
            if (exception != null)
            {
                thrown = null;
                exception.Throw();
            }
        }

        /// <summary>A function pointer to a static method, which stays valid for ever.</summary>
        internal static IntPtr Pointer<T>(T function)
        {
            GCHandle.Alloc(function);
            return Marshal.GetFunctionPointerForDelegate(function);
        }

        internal static IntPtr NewUser(object target) => GCHandle.ToIntPtr(GCHandle.Alloc(target));
        internal static T User<T>(IntPtr user) => (T)GCHandle.FromIntPtr(user).Target;

        internal static void ReleaseUser(IntPtr user)
        {
            GCHandle handle = GCHandle.FromIntPtr(user);
            // Only now is it gone: a client may have kept it after Dispose, or a replay may have destroyed it.
            (handle.Target as NativeObject)?.Unchecked.SetHandleAsInvalid();
            handle.Free();
        }
    }
}
