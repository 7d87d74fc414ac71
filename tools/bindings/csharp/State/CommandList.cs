using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>A player's place in a match, from (Seat)0 to (Seat)254.</summary>
    public enum Seat : uint { None = 255 }

    public enum CommandKind : uint { Order, SeatJoined, SeatLeft }

    [StructLayout(LayoutKind.Sequential)]
    struct NativeCommand
    {
        internal uint size;
        internal CommandKind kind;
        internal Seat seat;
        internal uint number;
        internal IntPtr bytes;
        internal UIntPtr byteCount;
    }

    /// <summary>One input to a tick, from a seat.</summary>
    public struct Command
    {
        public readonly CommandKind Kind;
        public readonly Seat Seat;
        /// <summary>Counts the seat's commands, and ties events to their cause.</summary>
        public readonly uint Number;
        /// <summary>From offset 0. The array is used again in the next tick.</summary>
        public readonly ArraySegment<byte> Bytes;

        internal Command(NativeCommand command, ref byte[] room)
        {
            int count = (int)command.byteCount;
            if (room == null || room.Length < count)
            {
                room = new byte[Math.Max(2 * count, 32)];
            }
            Marshal.Copy(command.bytes, room, 0, count);
            Kind = command.kind;
            Seat = command.seat;
            Number = command.number;
            Bytes = new ArraySegment<byte>(room, 0, count);
        }
    }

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
                var command = new Command(native, ref room);
                rooms[index] = room;
                return command;
            }
        }

        public void Clear() { Native.Check(lockhit_commands_clear(Handle)); }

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
