using System;

namespace Lockhit
{
    /// <summary>
    /// A value of the game's own for each unit: a Vec2, or anything that <see cref="StateWalker"/> takes as a
    /// column. A new unit starts with the default, also where it takes the slot of one that was removed.
    /// </summary>
    public sealed unsafe class UnitData<T> where T : struct
    {
        const int MostUnits = 1 << 20;

        uint[] generations = new uint[16];
        T[] values = new T[16];
        int rows;

        /// <summary>
        /// Reading changes nothing, so it may be done at any time. Write only inside a tick or while setting up.
        /// What is written for nobody, or for a unit whose slot has passed to another, goes nowhere.
        /// </summary>
        public T this[UnitId unit]
        {
            get { return HasRow(unit) && generations[unit.Index] == unit.Generation ? values[unit.Index] : default(T); }
            set
            {
                int index = unit.Index;
                if (index < 0 || index >= MostUnits || (HasRow(unit) && unit.Generation < generations[index]))
                {
                    return;
                }
                if (index >= rows)
                {
                    Extend(ref generations, index + 1);
                    Extend(ref values, index + 1);
                    rows = index + 1;
                }
                generations[index] = unit.Generation;
                values[index] = value;
            }
        }

        /// <summary>Call it from the game's Walk. The path for unit[17] then reads TABLE[17].value.</summary>
        public void Walk(StateWalker walker, string table)
        {
            walker.Growing(table, "generation", ref generations, MostUnits, ref rows);
            if (typeof(T) == typeof(Vec2))
            {
                uint stride = (uint)sizeof(Vec2);
                walker.Growing(table, "value_x", FieldType.Fixed, ref values, 0, stride, MostUnits, ref rows);
                walker.Growing(table, "value_y", FieldType.Fixed, ref values, sizeof(Fixed), stride, MostUnits,
                    ref rows);
            }
            else
            {
                walker.Growing(table, "value", ref values, MostUnits, ref rows);
            }
        }

        bool HasRow(UnitId unit) => unit.Index >= 0 && unit.Index < rows;

        /// <summary>A restore may have left old values beyond the rows in use.</summary>
        void Extend<TColumn>(ref TColumn[] column, int length)
        {
            if (length > column.Length)
            {
                Array.Resize(ref column, Math.Max(length, 2 * column.Length));
            }
            Array.Clear(column, rows, length - rows);
        }
    }
}
