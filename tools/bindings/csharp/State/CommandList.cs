using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>The commands of one tick. A list that a callback is given lasts for that call.</summary>
    public sealed unsafe class CommandList : NativeObject
    {
        readonly List<byte[]> rooms = new List<byte[]>();

        public CommandList() : base(lockhit_commands_destroy)
        {
            Adopt(lockhit_commands_create(out IntPtr made), made);
        }

        CommandList(Action<IntPtr> destroy) : base(destroy) { }

        internal static CommandList ToLend() => new CommandList(null);

        public int Count => Native.Checked(lockhit_commands_count(Handle, out int count), count);

        public Command this[int index]
        {
            get
            {
                var native = new NativeCommand { size = (uint)sizeof(NativeCommand) };
                Native.Check(lockhit_commands_get(Handle, Native.Unsigned(index, nameof(index)), ref native));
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
            Native.Check(lockhit_commands_clear(Handle));
            Handle.PointAt(Handle.Pointer);
        }

        /// <summary>Adds an order for a <see cref="World"/>.</summary>
        public void Add(Seat seat, uint number, Order order)
        {
            order.size = (uint)sizeof(Order);
            Native.Check(lockhit_commands_add_order(Handle, seat, number, ref order));
        }

        /// <summary>Adds an order in the game's own form: the first count bytes or else all, up to 1,024.</summary>
        public void Add(Seat seat, uint number, byte[] bytes, int count = -1)
        {
            uint length = Native.Count(bytes, count);
            fixed (byte* first = bytes)
            {
                Add(new NativeCommand { seat = seat, number = number, bytes = (IntPtr)first,
                    byteCount = (UIntPtr)length });
            }
        }

        /// <summary>Adds a command with no bytes.</summary>
        public void Add(Seat seat, uint number, CommandKind kind)
        {
            Add(new NativeCommand { kind = kind, seat = seat, number = number });
        }

        void Add(NativeCommand command)
        {
            command.size = (uint)sizeof(NativeCommand);
            Native.Check(lockhit_commands_add(Handle, ref command));
        }

        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_commands_create(out IntPtr commands);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern void lockhit_commands_destroy(IntPtr commands);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_commands_clear(Handle commands);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_commands_add(Handle commands, ref NativeCommand command);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_commands_add_order(Handle commands, Seat seat, uint number, ref Order order);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_commands_count(Handle commands, out int count);
        [DllImport(Native.Name, CallingConvention = Native.C)]
        static extern int lockhit_commands_get(Handle commands, uint index, ref NativeCommand command);
    }
}
