using System;
using System.Linq;
using System.Reflection;

/// <summary>Describes each public member on a line. tools/bindings/generate.py runs it to extend api.txt.</summary>
static class PublicMembers
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly |
        BindingFlags.Static | BindingFlags.Instance;

    public static string[] Lines() =>
        typeof(Lockhit.Shape).Assembly.GetTypes().Where(type => type.Namespace == "Lockhit" && type.IsVisible)
            .SelectMany(type => type.GetMembers(Any)).Where(IsShown).Select(Describe)
            .OrderBy(line => line, StringComparer.Ordinal).ToArray();

    static bool IsShown(MemberInfo member) => member is MethodBase method
        ? method.IsPublic || method.IsFamily
        : member is FieldInfo field && field.IsPublic && !field.IsSpecialName;

    static string Describe(MemberInfo member)
    {
        string value = member is FieldInfo field && field.IsLiteral ? " = " + field.GetRawConstantValue() : "";
        // Callers may name arguments, and leave out those that have defaults.
        string arguments = string.Concat(((member as MethodBase)?.GetParameters() ?? new ParameterInfo[0])
            .Select(one => " " + one.Name + (one.IsOptional ? "=" + (one.RawDefaultValue ?? "default") : "")));
        string line = $"{member.DeclaringType.Name}: {member}{value}{arguments}";
        return line.Replace("Lockhit.", "").Replace("System.", "");
    }

    static void Main() { Console.WriteLine(string.Join("\n", Lines())); }
}
