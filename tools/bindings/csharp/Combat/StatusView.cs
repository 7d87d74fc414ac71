namespace Lockhit
{
    public partial struct StatusView
    {
        /// <summary>A tick, or null for one that lasts until it is removed.</summary>
        public uint? EndsAt => Native.Optional(endsAt);
    }
}
