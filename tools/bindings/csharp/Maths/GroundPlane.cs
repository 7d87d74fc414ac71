namespace Lockhit
{
    /// <summary>
    /// For an engine such as Unity, whose ground is the XZ plane and whose yaw runs clockwise from +z. Its x is
    /// lockhit's x, and its z is lockhit's y. Floats may go to the screen and into commands, and nowhere else.
    /// </summary>
    public static class GroundPlane
    {
        static Angle PlusZ => Angle.FromRaw(1L << 30);

        /// <summary>The heading of a yaw in degrees.</summary>
        public static Angle HeadingOfYaw(Amount yaw) => PlusZ - Angle.FromDegrees(yaw);
        /// <summary>The yaw of a heading, in degrees from 0 to 360.</summary>
        public static Fixed YawOf(Angle heading) => (PlusZ - heading).Degrees;
        /// <summary>The point that a player picked, to send in a command.</summary>
        public static Vec2 FromInput(double x, double z) => new Vec2(Fixed.FromInput(x), Fixed.FromInput(z));
        /// <summary>The heading of a yaw that a player chose, to send in a command.</summary>
        public static Angle HeadingFromInput(double yaw) => HeadingOfYaw(Fixed.FromInput(yaw % 360));

#if UNITY_5_3_OR_NEWER
        public static Vec2 FromInput(UnityEngine.Vector3 point) => FromInput(point.x, point.z);

        public static UnityEngine.Vector3 ToVector3(this Vec2 point, float height = 0) =>
            new UnityEngine.Vector3((float)point.X.ToDouble(), height, (float)point.Y.ToDouble());

        public static UnityEngine.Quaternion ToRotation(this Angle heading) =>
            UnityEngine.Quaternion.Euler(0, (float)YawOf(heading).ToDouble(), 0);
#endif
    }
}
