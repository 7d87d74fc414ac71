using System;

namespace Lockhit
{
    /// <summary>An amount of turning that does not wrap, such as a sector's width: 360 degrees is not 0.</summary>
    public struct Arc : IEquatable<Arc>, IComparable<Arc>
    {
        readonly long raw;

        Arc(long raw) { this.raw = raw; }

        public long Raw => raw;
        /// <summary>From a count of 2^-32ths of a turn, saturated.</summary>
        public static Arc FromRaw(long raw) => new Arc(Math.Max(-long.MaxValue, raw));
        /// <summary>The nearest value to decimal text in degrees.</summary>
        public static Arc Parse(string text) => FromRaw(Arithmetic.Parse(FieldType.Arc, text));
        public override string ToString() => Arithmetic.Text(FieldType.Arc, raw);

        public static Arc FromDegrees(Amount degrees) => FromRaw(Arithmetic.lockhit_arc_from_degrees(degrees.Raw));
        public Amount Degrees => Amount.FromRaw(Arithmetic.lockhit_arc_degrees(raw));

        public static Arc operator -(Arc a) => FromRaw(-(long)a.raw);
        public static Arc operator +(Arc a, Arc b) => FromRaw(Arithmetic.Add(a.raw, b.raw));
        public static Arc operator -(Arc a, Arc b) => a + -b;
        public static Arc operator *(Arc a, long times) => FromRaw(Arithmetic.Scale(a.raw, times, 1));
        public static Arc operator *(long times, Arc a) => a * times;
        public static Arc operator /(Arc a, long parts) => FromRaw(Arithmetic.Scale(a.raw, 1, parts));

        public bool Equals(Arc other) => raw == other.raw;
        public override bool Equals(object other) => other is Arc && Equals((Arc)other);
        public override int GetHashCode() => raw.GetHashCode();
        public static bool operator ==(Arc a, Arc b) => a.raw == b.raw;
        public static bool operator !=(Arc a, Arc b) => a.raw != b.raw;
        public int CompareTo(Arc other) => raw.CompareTo(other.raw);
        public static bool operator <(Arc a, Arc b) => a.raw < b.raw;
        public static bool operator >(Arc a, Arc b) => a.raw > b.raw;
        public static bool operator <=(Arc a, Arc b) => a.raw <= b.raw;
        public static bool operator >=(Arc a, Arc b) => a.raw >= b.raw;
    }
}
