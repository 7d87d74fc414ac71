using System;

namespace Lockhit
{
    /// <summary>
    /// A value of the game's own for each unit: a Vec2, or anything that <see cref="StateWalker"/> takes as a
    /// column. A new unit starts with the default, also where it takes the slot of one that was removed.
    /// </summary>
    public sealed class UnitData<T> where T : struct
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
                    MakeRoom(index + 1);
                    // A restore may have left later rows behind.
                    Array.Clear(generations, rows, index - rows);
                    Array.Clear(values, rows, index - rows);
                    rows = index + 1;
                }
                generations[index] = unit.Generation;
                values[index] = value;
            }
        }

        /// <summary>Call it from the game's Walk. The path for unit[17] then reads TABLE[17].value.</summary>
        public void Walk(StateWalker walker, string table)
        {
            MakeRoom(Math.Min(walker.IncomingRows ?? 0, MostUnits));
            walker.Column(table, "generation", generations, ref rows);
            if (values is Vec2[] points)
            {
                walker.Column(table, "value_x", "value_y", points, ref rows);
            }
            else
            {
                walker.Column(table, "value", values, ref rows);
            }
        }

        bool HasRow(UnitId unit) => unit.Index >= 0 && unit.Index < rows;

        void MakeRoom(int needed)
        {
            if (needed > values.Length)
            {
                int capacity = Math.Min(Math.Max(needed, 2 * values.Length), MostUnits);
                Array.Resize(ref generations, capacity);
                Array.Resize(ref values, capacity);
            }
        }
    }
}
