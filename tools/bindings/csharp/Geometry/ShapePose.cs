namespace Lockhit
{
    public partial struct ShapePose
    {
        public static ShapePose Facing(Vec2 anchor, Angle heading) => Calls.PoseFacing(anchor, heading);

        /// <summary>Pointing at the target, or along the fallback when that is the anchor itself.</summary>
        public static ShapePose Aimed(Vec2 anchor, Vec2 target, Angle fallback = default(Angle)) =>
            Calls.PoseAimed(anchor, target, fallback);

        public Angle Heading => Angle.Atan2(Fixed.FromRaw(directionY), Fixed.FromRaw(directionX));
        public Vec2 ToLocal(Vec2 world) => Calls.PoseToLocal(this, world);
        public Vec2 ToWorld(Vec2 local) => Calls.PoseToWorld(this, local);
    }
}
