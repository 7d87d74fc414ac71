using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    public enum ErrorCode
    {
        Invalid = 1,
        Corrupt,
        Incomplete,
        Unsupported,
        Full,
        Io,
        StaleUnit,
        ShortBuffer,
        OutOfMemory
    }

    /// <summary>A refusal. Its message names the place and the cause, and is safe to print.</summary>
    public sealed class LockhitException : Exception
    {
        public LockhitException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }

    /// <summary>The native library as a whole.</summary>
    public static class Library
    {
        public static string Version => Native.Read(lockhit_version());

        /// <summary>Throws unless this build, on this device, computes what every other does.</summary>
        public static void Selftest() { Native.Check(lockhit_selftest()); }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern IntPtr lockhit_version();
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_selftest();
    }
}
