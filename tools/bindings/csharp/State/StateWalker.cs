using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// What a game shows its state to. It reads the fields, or during a restore writes them. State is made of
    /// integers, enums, bool, Fixed, Amount, Ratio, Wide, Angle, Arc, Vec2, UnitId and Rng.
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
                Calls.WalkValue(Handle, name, type, pin.Address);
            }
            value = cell[0];
        }

        public void Value(string name, ref Rng rng) { Calls.WalkRng(Handle, name, ref rng); }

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

        /// <summary>Points, as two fields.</summary>
        public void Value(string xName, string yName, ref Vec2 point)
        {
            Value(xName, ref point.X);
            Value(yName, ref point.Y);
        }

        public void Column(string table, string xName, string yName, Vec2[] points)
        {
            Show(table, xName, yName, points, null);
        }

        public void Column(string table, string xName, string yName, Vec2[] points, ref int rows)
        {
            uint inUse = Native.Unsigned(rows, nameof(rows));
            Show(table, xName, yName, points, &inUse);
            rows = (int)inUse;
        }

        /// <summary>A column that a restore may lengthen up to the limit.</summary>
        internal void Growing<T>(string table, string name, ref T[] values, uint limit, ref int rows) where T : struct
        {
            Growing(table, name, Field<T>.Type, ref values, 0, Widths[(int)Field<T>.Type], limit, ref rows);
        }

        internal void Growing<T>(string table, string name, FieldType type, ref T[] values, int offset, uint stride,
            uint limit, ref int rows)
        {
            uint incoming = Calls.WalkIncomingRows(Handle), inUse = (uint)rows;
            if (incoming <= limit && incoming > values.Length)
            {
                Array.Resize(ref values, (int)incoming);
            }
            using (var pin = new Pin(values))
            {
                Calls.WalkColumn(Handle, table, name, type, pin.Address + offset, stride, limit, &inUse);
            }
            rows = (int)inUse;
        }

        void Show<T>(string table, string name, T[] values, uint* rows) where T : struct
        {
            Show(table, name, Field<T>.Type, values, 0, Widths[(int)Field<T>.Type], rows);
        }

        void Show(string table, string xName, string yName, Vec2[] points, uint* rows)
        {
            Show(table, xName, FieldType.Fixed, points, 0, (uint)sizeof(Vec2), rows);
            Show(table, yName, FieldType.Fixed, points, sizeof(Fixed), (uint)sizeof(Vec2), rows);
        }

        void Show(string table, string name, FieldType type, Array values, int offset, uint stride, uint* rows)
        {
            uint capacity = Native.Count(values);
            using (var pin = new Pin(values))
            {
                Calls.WalkColumn(Handle, table, name, type, pin.Address + offset, stride, capacity, rows);
            }
        }

        static readonly Type[] Types =
        {
            typeof(byte), typeof(ushort), typeof(uint), typeof(ulong), typeof(sbyte), typeof(short), typeof(int),
            typeof(long), typeof(bool), typeof(Fixed), typeof(Amount), typeof(Ratio), typeof(Wide), typeof(Angle)
        };
        static readonly uint[] Widths = { 1, 2, 4, 8, 1, 2, 4, 8, 1, 4, 8, 8, 8, 4 };

        static Type StoredAs(Type type) =>
            type.IsEnum ? Enum.GetUnderlyingType(type)
            : type == typeof(UnitId) ? typeof(ulong)
            : type == typeof(Arc) ? typeof(long)
            : type;

        static class Field<T>
        {
            [ThreadStatic] internal static T[] Cell;

            static readonly int Index = Array.IndexOf(Types, StoredAs(typeof(T)));

            internal static FieldType Type => Index >= 0
                ? (FieldType)Index
                : throw new LockhitException(ErrorCode.Invalid, typeof(T).Name + " cannot be state: use an " +
                    "integer, an enum, bool, a UnitId or a lockhit number, and give a Vec2 two names");
        }

        struct Pin : IDisposable
        {
            GCHandle pinned;

            internal Pin(Array values) { pinned = GCHandle.Alloc(values, GCHandleType.Pinned); }
            internal IntPtr Address => pinned.AddrOfPinnedObject();
            public void Dispose() { pinned.Free(); }
        }
    }
}
