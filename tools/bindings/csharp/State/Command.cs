using System;
using System.Runtime.InteropServices;

namespace Lockhit
{
    /// <summary>
    /// One input to a tick, from a seat. Its bytes last until its list is cleared or its callback ends.
    /// </summary>
    public struct Command
    {
        readonly byte[] bytes;
        readonly Handle source;
        readonly int epoch;

        internal Command(NativeCommand command, ref byte[] room, Handle source)
        {
            Kind = command.kind;
            Seat = command.seat;
            Number = command.number;
            Length = (int)command.byteCount;
            if (room == null || room.Length < Length)
            {
                room = new byte[Math.Max(2 * Length, 32)];
            }
            Marshal.Copy(command.bytes, room, 0, Length);
            bytes = room;
            this.source = source;
            epoch = source.Epoch;
        }

        public CommandKind Kind { get; }
        public Seat Seat { get; }
        /// <summary>Counts the seat's commands, and ties events to their cause.</summary>
        public uint Number { get; }
        /// <summary>How many bytes it has. A player can send any, so test this first.</summary>
        public int Length { get; }

        public byte this[int index] =>
            index < Length ? Bytes[index] : throw new ArgumentOutOfRangeException(nameof(index));
        public void CopyTo(byte[] array, int offset = 0) { Array.Copy(Bytes, 0, array, offset, Length); }

        byte[] Bytes => source?.Epoch == epoch
            ? bytes
            : throw new ObjectDisposedException(nameof(Command), "Its list was cleared, or its callback has ended.");
    }
}
