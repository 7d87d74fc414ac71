namespace Lockhit
{
    /// <summary>A heading, counter-clockwise from +x. <see cref="GroundPlane"/> converts from yaw.</summary>
    public partial struct Angle
    {
        /// <summary>From a count of 2^-32ths of a turn. It wraps.</summary>
        public static Angle FromRaw(long raw) => new Angle(unchecked((uint)raw));
        public static implicit operator Angle(Arc arc) => FromRaw(arc.Raw);
        public static Angle FromDegrees(Amount degrees) => Arc.FromDegrees(degrees);
        /// <summary>From 0 to 360.</summary>
        public Fixed Degrees => (Fixed)Arc.FromRaw(raw).Degrees;
        /// <summary>The shorter way round to another heading: over -180 degrees, and at most 180.</summary>
        public Arc TurnTo(Angle other) => -Arc.FromRaw(unchecked((int)(raw - other.raw)));

        public static Fixed Sin(Angle angle) => Fixed.FromRaw(Extern.lockhit_sin(angle.raw));
        public static Fixed Cos(Angle angle) => Fixed.FromRaw(Extern.lockhit_cos(angle.raw));
        public static Angle Atan2(Fixed y, Fixed x) => FromRaw(Extern.lockhit_atan2(y.Raw, x.Raw));

        public static Angle operator -(Angle a) => FromRaw(-(long)a.raw);
        public static Angle operator +(Angle a, Angle b) => FromRaw((long)a.raw + b.raw);
        public static Angle operator -(Angle a, Angle b) => FromRaw((long)a.raw - b.raw);
    }
}
