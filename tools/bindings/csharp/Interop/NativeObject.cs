using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// Something that the C library holds. Dispose of these in any order. One that has callbacks into managed
    /// code, as every simulation does, is freed in no other way.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        internal readonly Handle Unchecked;

        internal Handle Handle => !Unchecked.IsClosed && !Unchecked.IsInvalid
            ? Unchecked
            : throw new ObjectDisposedException(GetType().Name, "It was disposed of, or lasted only for a callback.");

        /// <summary>With no way to destroy it, the handle is one that the library closes or takes back.</summary>
        internal NativeObject(Action<IntPtr> destroy) { Unchecked = new Handle(destroy); }

        /// <summary>Takes what a call made. If that failed, the library will not release the user's data.</summary>
        internal void Adopt(int result, IntPtr made, IntPtr user = default(IntPtr))
        {
            if (result == 0)
            {
                Unchecked.PointAt(made);
            }
            else if (user != IntPtr.Zero)
            {
                Callback.ReleaseUser(user);
            }
            try
            {
                Native.Check(result);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        public void Dispose() { LetGo(); }

        internal virtual void LetGo()
        {
            if (!Unchecked.IsLent)
            {
                Unchecked.Dispose();
            }
        }

        internal static Handle Of(NativeObject target, string name) =>
            (target ?? throw new ArgumentNullException(name)).Handle;
    }

    sealed class Handle : SafeHandle
    {
        internal static readonly Handle Null = new Handle(null);

        readonly Action<IntPtr> destroy;

        internal Handle(Action<IntPtr> destroy) : base(IntPtr.Zero, destroy != null) { this.destroy = destroy; }

        public override bool IsInvalid => handle == IntPtr.Zero;
        internal bool IsLent => destroy == null;
        /// <summary>Changes whenever what was read through the handle goes out of date.</summary>
        internal int Epoch;

        internal void PointAt(IntPtr pointer)
        {
            SetHandle(pointer);
            Epoch = unchecked(Epoch + 1);
        }

        internal IntPtr Pointer => handle;

        protected override bool ReleaseHandle()
        {
            destroy(handle);
            return true;
        }
    }

    /// <summary>Points a handle at what a callback was lent, and then at nothing.</summary>
    struct Loan : IDisposable
    {
        readonly Handle handle;

        internal Loan(Handle handle, IntPtr pointer)
        {
            this.handle = handle;
            handle.PointAt(pointer);
        }

        public void Dispose() { handle.PointAt(IntPtr.Zero); }
    }
}
