namespace Lockhit
{
    /// <summary>An amount of turning that does not wrap, such as a sector's width: 360 degrees is not 0.</summary>
    public partial struct Arc
    {
        public static Arc FromDegrees(Amount degrees) => FromRaw(Extern.lockhit_arc_from_degrees(degrees.Raw));
        public Amount Degrees => Amount.FromRaw(Extern.lockhit_arc_degrees(raw));
    }
}
