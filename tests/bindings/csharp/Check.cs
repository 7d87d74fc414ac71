using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Lockhit;

/// <summary>Runs every public static method of every class whose name ends in Tests.</summary>
static class Check
{
    public static string Root;

    public static void That(bool truth, string what)
    {
        if (!truth)
        {
            throw new Exception("not so: " + what);
        }
    }

    public static void Equal<T>(T expected, T actual, string what = "")
    {
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"{what} expected {expected}, actual {actual}");
    }

    public static void Same<T>(IEnumerable<T> actual, params T[] expected)
    {
        Equal(string.Join(" ", expected), string.Join(" ", actual));
    }

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new Exception("no " + typeof(T).Name + " was thrown");
    }

    public static void Refuses(ErrorCode code, string words, Action action)
    {
        var refusal = Throws<LockhitException>(action);
        Equal(code, refusal.Code);
        That(refusal.Message.Contains(words), $"\"{refusal.Message}\" holds \"{words}\"");
    }

    public static string[] Lines(string path) => File.ReadAllLines(Path.Combine(Root, path));

    static int Main(string[] arguments)
    {
        Root = arguments[0];
        MethodInfo[] tests = typeof(Check).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException exception)
            {
                Console.WriteLine($"FAILED {test.Name}: {exception.InnerException}");
                ++failed;
            }
        }
        Console.WriteLine($"{tests.Length} tests of C#, {failed} failed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}
