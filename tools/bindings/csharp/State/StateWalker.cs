using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    enum FieldType : uint { U8, U16, U32, U64, I8, I16, I32, I64, Bool, Fixed, Amount, Ratio, Wide, Angle, Arc }

    /// <summary>
    /// What a game shows its state to. It reads the fields, or during a restore writes them. State is made of
    /// integers, enums, bool, Fixed, Amount, Ratio, Wide, Angle and Rng.
    /// </summary>
    public sealed unsafe class StateWalker
    {
        internal readonly Handle Handle = new Handle(null);

        internal StateWalker() { }

        /// <summary>A lone value.</summary>
        public void Value<T>(string name, ref T value) where T : struct
        {
            FieldType type = Field<T>.Type;
            T[] cell = Field<T>.Cell ?? (Field<T>.Cell = new T[1]);
            cell[0] = value;
            using (var pin = new Pin(cell))
            {
                Native.Check(lockhit_walk_value(Handle, Native.Text(name), type, pin.Address));
            }
            value = cell[0];
        }

        public void Value(string name, ref Rng rng) { Native.Check(lockhit_walk_rng(Handle, Native.Text(name),
            ref rng)); }

        /// <summary>One field of a table whose rows are all in use. Its path reads TABLE[17].NAME.</summary>
        public void Column<T>(string table, string name, T[] values) where T : struct
        {
            Show(table, name, values, null);
        }

        /// <summary>The same where only the first rows are in use. A restore sets their number.</summary>
        public void Column<T>(string table, string name, T[] values, ref int rows) where T : struct
        {
            uint inUse = Native.Unsigned(rows, nameof(rows));
            Show(table, name, values, &inUse);
            rows = (int)inUse;
        }

        void Show<T>(string table, string name, T[] values, uint* rows) where T : struct
        {
            FieldType type = Field<T>.Type;
            uint capacity = Native.Count(values);
            using (var pin = new Pin(values))
            {
                Native.Check(lockhit_walk_column(Handle, Native.Text(table), Native.Text(name), type, pin.Address,
                    Widths[(int)type], capacity, rows));
            }
        }

        static readonly Type[] Types =
        {
            typeof(byte), typeof(ushort), typeof(uint), typeof(ulong), typeof(sbyte), typeof(short), typeof(int),
            typeof(long), typeof(bool), typeof(Fixed), typeof(Amount), typeof(Ratio), typeof(Wide), typeof(Angle)
        };
        static readonly uint[] Widths = { 1, 2, 4, 8, 1, 2, 4, 8, 1, 4, 8, 8, 8, 4 };

        static class Field<T>
        {
            [ThreadStatic] internal static T[] Cell;

            static readonly int Index = Array.IndexOf(Types,
                typeof(T).IsEnum ? Enum.GetUnderlyingType(typeof(T)) : typeof(T));

            internal static FieldType Type => Index >= 0
                ? (FieldType)Index
                : throw new LockhitException(ErrorCode.Invalid,
                    typeof(T).Name + " cannot be state: use an integer, an enum, bool or a lockhit number");
        }

        struct Pin : IDisposable
        {
            GCHandle pinned;

            internal Pin(Array values) { pinned = GCHandle.Alloc(values, GCHandleType.Pinned); }
            internal IntPtr Address => pinned.AddrOfPinnedObject();
            public void Dispose() { pinned.Free(); }
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_walk_value(Handle walker, [MarshalAs(Native.Utf8)] string name, FieldType type,
            IntPtr value);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_walk_rng(Handle walker, [MarshalAs(Native.Utf8)] string name, ref Rng rng);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_walk_column(Handle walker, [MarshalAs(Native.Utf8)] string table,
            [MarshalAs(Native.Utf8)] string name, FieldType type, IntPtr first, uint stride, uint capacity, uint* rows);
    }
}
