using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Lockhit;

/// <summary>Holds the C# declarations to the pinned description of the C header.</summary>
static class InterfaceTests
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    static readonly Type[] Types = typeof(Shape).Assembly.GetTypes().Where(type => type.Namespace == "Lockhit").ToArray();
    static readonly MethodInfo[] Statics = Types.SelectMany(type => type.GetMethods(Any | BindingFlags.Static)).ToArray();

    static IEnumerable<string[]> Pinned(string kind, int words) =>
        Check.Lines("tests/bindings/interface.txt").Where(line => line.StartsWith(kind + " "))
            .Select(line => line.Split(new[] { ' ' }, words + 1).Skip(1).ToArray());

    static int Size(Type type) => type.IsEnum ? Size(Enum.GetUnderlyingType(type)) : Marshal.SizeOf(type);

    /// <summary>How a value is passed: as a pointer, or as so many bits.</summary>
    static string Passing(Type type) =>
        type == typeof(void) ? "void" : !type.IsValueType || type == typeof(IntPtr) ? "*" : (8 * Size(type)).ToString();

    static string Passing(string type)
    {
        type = Pinned("type", 2).FirstOrDefault(alias => alias[0] == type)?[1] ?? type;
        return type.Contains("*") ? "*" : type == "void" ? "void" : type.Substring(type.Length - 4, 2);
    }

    static string Signature(MethodInfo method) =>
        Passing(method.ReturnType) + " " + string.Join(" ", method.GetParameters().Select(one =>
            Passing(one.ParameterType)));

    static string Signature(string declared)
    {
        string[] parts = declared.TrimEnd(')').Split('(', ',').Select(part => Passing(part.Trim())).ToArray();
        return parts[0] + " " + string.Join(" ", parts.Skip(1).Where(part => part != "void"));
    }

    static Type Mirror(string name)
    {
        name = name.Substring("Lockhit".Length);
        name = name == "Pose" ? "ShapePose" : name == "Event" ? "WorldEvent" : name;
        return Types.FirstOrDefault(type => type.Name == "Native" + name) ?? Types.Single(type => type.Name == name);
    }

    public static void EveryFunctionIsDeclaredAsInC()
    {
        Dictionary<string, string> pinned = Pinned("function", 2).ToDictionary(line => line[0], line => line[1]);
        foreach (MethodInfo method in Statics.Where(one => one.Attributes.HasFlag(MethodAttributes.PinvokeImpl)))
        {
            Check.Equal(Signature(pinned[method.Name]), Signature(method), method.Name);
            pinned.Remove(method.Name);
        }
        // C# works these out itself.
        Check.Same(pinned.Keys, "lockhit_fixed_add", "lockhit_fixed_multiply", "lockhit_fixed_divide",
            "lockhit_amount_add", "lockhit_amount_multiply", "lockhit_amount_divide", "lockhit_dot", "lockhit_cross");
    }

    public static void EveryStructIsLaidOutAsInC()
    {
        foreach (string[] line in Pinned("struct", 2))
        {
            Check.Equal(int.Parse(line[1]), Size(Mirror(line[0])), line[0]);
        }
        foreach (string[] line in Pinned("field", 5).Where(one => one[0] != "LockhitRng"))
        {
            Type type = Mirror(line[0]);
            FieldInfo field = type.GetFields(Any | BindingFlags.Instance)
                .Single(one => one.Name.ToLowerInvariant() == line[1].Replace("_", ""));
            Check.Equal(line[2] + " " + line[3], Marshal.OffsetOf(type, field.Name) + " " + Size(field.FieldType),
                line[0] + "." + line[1]);
        }
    }

    public static void EveryEnumIsNumberedAsInC()
    {
        var enums = new Dictionary<string, Type>
        {
            ["TYPE"] = typeof(FieldType), ["FIGURE"] = typeof(Figure), ["COMMAND"] = typeof(CommandKind),
            ["ENTRY"] = typeof(Entry), ["ORDER"] = typeof(OrderKind), ["REFUSAL"] = typeof(Refusal),
            ["EVENT"] = typeof(EventKind), ["LIMIT"] = typeof(Limit), ["MOVE"] = typeof(MoveKind),
            ["RELATION"] = typeof(Relation), ["AIM"] = typeof(Aim), ["RESUME"] = typeof(ResumeReason),
            ["REPORT"] = typeof(EventStatus), ["PACING"] = typeof(Pacing), ["SERVER"] = typeof(ServerStatus),
            ["CLIENT"] = typeof(ClientStatus), ["REPLAY"] = typeof(ReplayStatus), ["PIN"] = typeof(PinFailure)
        };
        var others = new List<string>();
        foreach (string[] line in Pinned("constant", 2))
        {
            string[] words = line[0].Split('_').Skip(1).ToArray();
            bool isGrouped = enums.TryGetValue(words[0], out Type type);
            type = type ?? typeof(ErrorCode);
            string name = Enum.GetNames(type).FirstOrDefault(one => one.ToUpperInvariant() == string.Concat(words.Skip(isGrouped ? 1 : 0)));
            if (name == null)
            {
                others.Add(string.Join("_", words));
                continue;
            }
            Check.Equal(long.Parse(line[1]), Convert.ToInt64(Enum.Parse(type, name)), line[0]);
        }
        Check.Same(others, "NONE", "ONE", "ALL_GROUPS", "NO_SEAT", "NO_UNIT", "NO_ENTRY", "MAX_PACKET_BYTES", "OK");
    }

    /// <summary>A release may add lines to api.txt, and change none.</summary>
    public static void ThePublicMembersAreAsPinned()
    {
        Func<MemberInfo, bool> isShown = member =>
            member is MethodBase method ? method.IsPublic || method.IsFamily : member is FieldInfo field && field.IsPublic;
        Func<MemberInfo, string> value = member =>
            member is FieldInfo field && field.IsLiteral ? " = " + field.GetRawConstantValue() : "";
        // Callers may name arguments, and leave out those that have defaults.
        Func<MemberInfo, string> arguments = member => string.Concat(
            ((member as MethodBase)?.GetParameters() ?? new ParameterInfo[0]).Select(one =>
                " " + one.Name + (one.IsOptional ? "=" + (one.RawDefaultValue ?? "default") : "")));
        string[] lines = Types.Where(type => type.IsVisible)
            .SelectMany(type => type.GetMembers(Any | BindingFlags.Static | BindingFlags.Instance).Where(isShown)
                .Select(member => (type.Name + ": " + member + value(member) + arguments(member)).Replace("Lockhit.",
                    "").Replace("System.", "")))
            .Where(line => !line.EndsWith("value__")).OrderBy(line => line, StringComparer.Ordinal).ToArray();
        string[] pinned = Check.Lines("tests/bindings/csharp/api.txt");
        Check.That(lines.SequenceEqual(pinned),
            string.Join("", pinned.Except(lines).Select(line => "\n- " +
                line).Concat(lines.Except(pinned).Select(line => "\n+ " + line))) + "\n");
    }

    public static void EveryCallbackIsAStaticMethodThatAheadOfTimeCompilersCanFind()
    {
        IEnumerable<string> marked = Statics.Where(one =>
            one.IsDefined(typeof(MonoPInvokeCallbackAttribute))).Select(Signature);
        IEnumerable<string> wanted = Pinned("field", 5).Where(line =>
            line[4].Contains("(")).Select(line => Signature(line[4]));
        Check.Same(marked.Distinct().OrderBy(one => one), wanted.Distinct().OrderBy(one => one).ToArray());
    }
}
