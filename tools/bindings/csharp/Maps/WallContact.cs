namespace Lockhit
{
    public partial struct WallContact
    {
        /// <summary>Out of the wall, and of length 1.</summary>
        public Vec2 Normal => new Vec2(Fixed.FromFraction(normalX, 1 << 30), Fixed.FromFraction(normalY, 1 << 30));
    }
}
