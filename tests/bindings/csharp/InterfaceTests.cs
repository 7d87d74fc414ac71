using System;
using System.Linq;
using System.Runtime.InteropServices;
using Lockhit;

/// <summary>Holds the hand-written C# to the pins.</summary>
static class InterfaceTests
{
    public static void ThePublicMembersAreAsPinned()
    {
        string[] pinned = Check.Lines("tests/bindings/csharp/api.txt"), lines = PublicMembers.Lines();
        Check.Equal("", string.Join("\n", pinned.Except(lines)), "members that are gone:");
        Check.Equal("", string.Join("\n", lines.Except(pinned)), "members for tools/bindings/generate.py to pin:");
    }

    /// <summary>A field or an automatic property in the hand-written part of a struct would spoil it.</summary>
    public static void EveryStructHasTheSizeThatCGivesIt()
    {
        foreach (IGrouping<string, string[]> sizes in Check.Lines("tests/bindings/interface.txt")
            .Select(line => line.Split(' ')).Where(words => words[0] == "struct").GroupBy(words => words[1]))
        {
            string name = sizes.Key.Substring("Lockhit".Length);
            Type type = name == "Pose" ? typeof(ShapePose) : name == "Event" ? typeof(WorldEvent)
                : Type.GetType("Lockhit.Native" + name) ?? Type.GetType("Lockhit." + name);
            Check.Equal(int.Parse(sizes.Last()[2]), Marshal.SizeOf(type), name);
        }
    }
}
