using System;

namespace Lockhit
{
    /// <summary>An amount of turning that does not wrap, such as a sector's width: 360 degrees is not 0.</summary>
    public partial struct Arc
    {
        Arc(long raw) { this.raw = raw; }

        /// <summary>From a count of 2^-32ths of a turn, saturated.</summary>
        public static Arc FromRaw(long raw) => new Arc(Math.Max(-long.MaxValue, raw));
        /// <summary>The nearest value to decimal text in degrees.</summary>
        public static Arc Parse(string text) => FromRaw(Calls.NumberParse(FieldType.Arc, text));
        public override string ToString() => Calls.NumberText(FieldType.Arc, raw);

        public static Arc FromDegrees(Amount degrees) => FromRaw(Extern.lockhit_arc_from_degrees(degrees.Raw));
        public Amount Degrees => Amount.FromRaw(Extern.lockhit_arc_degrees(raw));

        public static Arc operator -(Arc a) => FromRaw(-(long)a.raw);
        public static Arc operator +(Arc a, Arc b) => FromRaw(Arithmetic.Add(a.raw, b.raw));
        public static Arc operator -(Arc a, Arc b) => a + -b;
        public static Arc operator *(Arc a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Arc operator *(long times, Arc a) => a * times;
        public static Arc operator /(Arc a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));
    }
}
