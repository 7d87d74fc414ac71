using System;
using Lockhit;

static class NumberTests
{
    /// <summary>
    /// The nearest whole number, ties away from zero, saturated. Decimals hold these quotients exactly enough.
    /// </summary>
    static long Nearest(decimal over, decimal under, long most) =>
        under == 0 ? Math.Sign(over) * most : (long)Math.Max(-most, Math.Min(most, Math.Round(over / under,
            MidpointRounding.AwayFromZero)));

    public static void OperatorsRoundTiesAwayFromZeroAndSaturate()
    {
        var random = new Random(1);
        int[] edges = { 0, 1, -1, 3, 32768, -32768, 65536, int.MaxValue, -int.MaxValue };
        Func<int> draw = () =>
            random.Next(3) == 0 ? edges[random.Next(edges.Length)] : random.Next(-int.MaxValue,
                int.MaxValue) / (1 << random.Next(31));
        for (int trial = 0; trial < 20000; ++trial)
        {
            decimal x = draw(), y = draw();
            Fixed a = Fixed.FromRaw((long)x), b = Fixed.FromRaw((long)y);
            Check.Equal(Nearest(x + y, 1, int.MaxValue), (a + b).Raw);
            Check.Equal(Nearest(x - y, 1, int.MaxValue), (a - b).Raw);
            Check.Equal(Nearest(x * y, 65536, int.MaxValue), (a * b).Raw);
            Check.Equal(Nearest(x * 65536, y, int.MaxValue), (a / b).Raw);
            Check.Equal(Nearest(x * y, 1, int.MaxValue), (a * b.Raw).Raw);
            Check.Equal(Nearest(x, y, int.MaxValue), (a / b.Raw).Raw);
            Check.Equal(Nearest(x * y, 1000000, int.MaxValue), (a * Ratio.FromRaw(b.Raw)).Raw);
            Check.Equal(Nearest(x, 65536, int.MaxValue), a.Round());
            Check.Equal(Math.Floor(x / 65536), a.Floor());
            Check.Equal(Math.Ceiling(x / 65536), a.Ceiling());
            Check.Equal(x < y, a < b);
            Check.Equal(x * y * 2, Vec2.Dot(new Vec2(a, b), new Vec2(b, a)).Raw);
            Check.Equal(x * x - y * y, Vec2.Cross(new Vec2(a, b), new Vec2(b, a)).Raw);

            Amount big = Amount.FromRaw((long)x << 32), other = Amount.FromRaw((long)y << 32);
            Check.Equal(Nearest((x + y) * 4294967296m, 1, long.MaxValue), (big + other).Raw);
            Check.Equal(Nearest(x * y * 65536, 1, long.MaxValue), (big * (Amount)b).Raw);
            Check.Equal(Nearest(x * 65536, y, long.MaxValue), (big / other).Raw);
        }
    }

    public static void NumbersMeanWhatTheirTextSays()
    {
        Check.Equal(200, (Amount)1000 * Ratio.Parse("20%"));
        Check.Equal("-0.1", Fixed.Parse("-0.1").ToString());
        Check.Equal(5, new Vec2(3, 4).Length);
        Check.Equal(new Vec2(6, 8), new Vec2(3, 4).WithLength(10));
        Check.Equal(Fixed.MaxValue, (Fixed)4294967297L);
        Check.Equal(3, Ratio.Percent(50) * (Fixed)2 * 3u);
        Check.Equal(13, Vec2.Distance(new Vec2(1, 2), new Vec2(6, 14)));
        Check.Equal(Fixed.FromFraction(1, 2), Angle.Sin(Angle.FromDegrees(30)));
        Check.Equal(-90, Angle.FromDegrees(45).TurnTo(Angle.FromDegrees(315)).Degrees);
        Check.Equal(180, Angle.FromDegrees(0).TurnTo(Angle.FromDegrees(180)).Degrees);
        Check.Equal(90, (Angle.FromDegrees(270) + Arc.FromDegrees(180)).Degrees);
        Check.Refuses(ErrorCode.Invalid, "1,5", () => Fixed.Parse("1,5"));
        Check.Refuses(ErrorCode.Invalid, "NUL", () => Fixed.Parse("1\05"));
        Check.Throws<ArgumentOutOfRangeException>(() => Fixed.FromInput(double.NaN));
        Check.Throws<ArgumentOutOfRangeException>(() => Fixed.FromInput(32768));
        Check.Equal(6554, Fixed.FromInput(0.1f).Raw);

        // SplitMix64 and xoshiro256**, worked out apart from the library.
        Check.Equal(0x99EC5F36CB75F2B4, new Rng(0).Next());
        Library.Selftest();
    }

    public static void YawRunsClockwiseFromPlusZ()
    {
        foreach (int[] way in new[] { new[] { 0, 0, 1 }, new[] { 90, 1, 0 }, new[] { 180, 0, -1 }, new[] { 270, -1,
            0 } })
        {
            Angle heading = GroundPlane.HeadingOfYaw(way[0]);
            UnityEngine.Vector3 ahead = ShapePose.Facing(default(Vec2), heading).ToWorld(new Vec2(1, 0)).ToVector3(7);
            Check.Same(new[] { ahead.x, ahead.y, ahead.z }, way[1], 7, way[2]);
            Check.Equal(way[0], heading.ToRotation().eulerAngles.y);
        }
        // Facing +z, the left hand is towards -x.
        ShapePose north = ShapePose.Facing(default(Vec2), GroundPlane.HeadingOfYaw(0));
        Check.Equal(GroundPlane.FromInput(new UnityEngine.Vector3(-1, 9, 0)), north.ToWorld(new Vec2(0, 1)));
    }
}
