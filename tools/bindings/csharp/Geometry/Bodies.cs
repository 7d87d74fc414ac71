using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>A disc that can be hit: within 16,000 of the origin on each axis, and of radius 0 to 1,000.</summary>
    public struct Body
    {
        public Vec2 Position;
        public Fixed Radius;

        public Body(Vec2 position, Fixed radius = default(Fixed))
        {
            Position = position;
            Radius = radius;
        }

        /// <summary>Whether any point of the body is within range. Exact.</summary>
        public bool IsInRange(Vec2 from, Amount range) =>
            Native.Checked(lockhit_in_range(ref from, range.Raw, ref this, out int within), within != 0);

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_in_range(ref Vec2 from, long range, ref Body body, out int within);
    }

    /// <summary>A disc that moves in a straight line, at a steady speed, over one tick.</summary>
    public struct MovingBody
    {
        public Vec2 From;
        public Vec2 To;
        public Fixed Radius;

        public MovingBody(Vec2 from, Vec2 to, Fixed radius = default(Fixed))
        {
            From = from;
            To = to;
            Radius = radius;
        }

        /// <summary>The fraction of the tick at which the two first touch, or null if they never do.</summary>
        public Wide? FirstContact(MovingBody other) =>
            Native.Checked(lockhit_first_contact(ref this, ref other, out long time), Time(time));

        public Vec2 PositionAt(Wide time) =>
            Native.Checked(lockhit_position_at(ref this, time.Raw, out Vec2 position), position);

        internal static Wide? Time(long raw) => raw < 0 ? (Wide?)null : Wide.FromRaw(raw);

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_first_contact(ref MovingBody a, ref MovingBody b, out long time);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_position_at(ref MovingBody body, long time, out Vec2 position);
    }
}
