using System;
using System.Collections.Generic;

namespace Lockhit
{
    /// <summary>The commands of one tick. A list that a callback is given lasts for that call.</summary>
    public sealed unsafe class CommandList : NativeObject
    {
        readonly List<byte[]> rooms = new List<byte[]>();

        public CommandList() : base(Extern.lockhit_commands_destroy)
        {
            Adopt(Calls.CommandsCreate(out IntPtr made), made);
        }

        CommandList(Action<IntPtr> destroy) : base(destroy) { }

        internal static CommandList ToLend() => new CommandList(null);

        public int Count => (int)Calls.CommandsCount(Handle);

        public Command this[int index]
        {
            get
            {
                NativeCommand native = Calls.CommandsGet(Handle, Native.Unsigned(index, nameof(index)));
                while (rooms.Count <= index)
                {
                    rooms.Add(null);
                }
                byte[] room = rooms[index];
                var command = new Command(native, ref room, Handle);
                rooms[index] = room;
                return command;
            }
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        public struct Enumerator
        {
            readonly CommandList list;
            int index;

            internal Enumerator(CommandList list)
            {
                this.list = list;
                index = -1;
            }

            public Command Current => list[index];
            public bool MoveNext() => ++index < list.Count;
        }

        public void Clear()
        {
            Calls.CommandsClear(Handle);
            Handle.PointAt(Handle.Pointer);
        }

        /// <summary>Adds an order for a <see cref="World"/>.</summary>
        public void Add(Seat seat, uint number, Order order) { Calls.CommandsAddOrder(Handle, seat, number, order); }

        /// <summary>Adds one command that gives the order to each unit of a selection, in place of its Unit.</summary>
        public void Add(Seat seat, uint number, Order order, IReadOnlyList<UnitId> selection)
        {
            UnitId[] units = Room<UnitId>.Holding(selection, nameof(selection));
            Calls.CommandsAddSelectionOrder(Handle, seat, number, order, units, (uint)selection.Count);
        }

        /// <summary>Adds an order in the game's own form: the first count bytes or else all, up to 1,024.</summary>
        public void Add(Seat seat, uint number, byte[] bytes, int count = -1)
        {
            uint length = Native.Count(bytes, count);
            fixed (byte* first = bytes)
            {
                Calls.CommandsAdd(Handle, new NativeCommand { seat = seat, number = number, bytes = (IntPtr)first,
                    byteCount = (UIntPtr)length });
            }
        }

        /// <summary>Adds a command with no bytes.</summary>
        public void Add(Seat seat, uint number, CommandKind kind)
        {
            Calls.CommandsAdd(Handle, new NativeCommand { kind = kind, seat = seat, number = number });
        }
    }
}
