using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>Where a shape stands and which way it points. In its frame forward is +x and left is +y.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ShapePose
    {
        public Vec2 Anchor;
        readonly int directionX;
        readonly int directionY;

        public static ShapePose Facing(Vec2 anchor, Angle heading) =>
            Native.Checked(lockhit_pose_facing(ref anchor, heading.Raw, out ShapePose pose), pose);

        /// <summary>Pointing at the target, or along the fallback when that is the anchor itself.</summary>
        public static ShapePose Aimed(Vec2 anchor, Vec2 target, Angle fallback = default(Angle)) =>
            Native.Checked(lockhit_pose_aimed(ref anchor, ref target, fallback.Raw, out ShapePose pose), pose);

        public Angle Heading => Angle.Atan2(Fixed.FromRaw(directionY), Fixed.FromRaw(directionX));
        public Vec2 ToLocal(Vec2 world) =>
            Native.Checked(lockhit_pose_to_local(ref this, ref world, out Vec2 local), local);
        public Vec2 ToWorld(Vec2 local) =>
            Native.Checked(lockhit_pose_to_world(ref this, ref local, out Vec2 world), world);

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_pose_facing(ref Vec2 anchor, uint heading, out ShapePose pose);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_pose_aimed(ref Vec2 anchor, ref Vec2 target, uint fallback, out ShapePose pose);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_pose_to_local(ref ShapePose pose, ref Vec2 world, out Vec2 local);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_pose_to_world(ref ShapePose pose, ref Vec2 local, out Vec2 world);
    }
}
