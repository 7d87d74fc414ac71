using System;

namespace Lockhit
{
    /// <summary>A refusal. Its message names the place and the cause, and is safe to print.</summary>
    public sealed class LockhitException : Exception
    {
        public LockhitException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }

    /// <summary>The native library as a whole.</summary>
    public static class Library
    {
        public static string Version => Native.Read(Extern.lockhit_version());

        /// <summary>Throws unless this build, on this device, computes what every other does.</summary>
        public static void Selftest() { Calls.Selftest(); }
    }
}
