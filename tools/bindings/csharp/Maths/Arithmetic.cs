using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>The library's arithmetic on raw values, which the number types share.</summary>
    static class Arithmetic
    {
        internal const string NoFloats = "Use Parse or FromFraction, or Fixed.FromInput for a player's input.";

        internal static long Add(long a, long b)
        {
            if (b > 0 ? a > long.MaxValue - b : a < -long.MaxValue - b)
            {
                return b > 0 ? long.MaxValue : -long.MaxValue;
            }
            return a + b;
        }

        internal static long Scale(long a, long b, long divisor) => lockhit_multiply_divide(a, b, divisor);

        internal static long Parse(FieldType type, string text)
        {
            Native.Check(lockhit_number_parse(type, Native.Text(text), out long raw));
            return raw;
        }

        internal static string Text(FieldType type, long raw)
        {
            var text = Room<byte>.Rent();
            while (text.Retry(lockhit_number_text(type, raw, text.Items, text.Capacity, out text.Count))) { }
            return text.ToText();
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern long lockhit_multiply_divide(long a, long b, long divisor);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern int lockhit_fixed_sqrt(int value);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern long lockhit_amount_sqrt(long value);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern long lockhit_wide_sqrt(long value);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern long lockhit_arc_from_degrees(long degrees);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern long lockhit_arc_degrees(long arc);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern int lockhit_sin(uint angle);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern int lockhit_cos(uint angle);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern uint lockhit_atan2(int y, int x);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        internal static extern long lockhit_distance(int ax, int ay, int bx, int by);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_number_parse(FieldType type, [MarshalAs(Native.Utf8)] string text, out long value);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_number_text(FieldType type, long value, [In, Out] byte[] text, uint capacity,
            out uint count);
    }
}
