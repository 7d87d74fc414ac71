using System;
using System.Collections.Generic;
using System.Diagnostics;
using Lockhit;

static class LockstepTests
{
    /// <summary>One end of a perfect link, which makes no garbage.</summary>
    internal sealed class Pipe : CustomTransport
    {
        internal Pipe Other;
        readonly byte[] bytes = new byte[1 << 16];
        readonly Queue<int> lengths = new Queue<int>(256);
        int read, written;

        protected override void Send(ulong to, byte[] packet, int count, bool reliable)
        {
            Buffer.BlockCopy(packet, 0, Other.bytes, Other.written, count);
            Other.written += count;
            Other.lengths.Enqueue(count);
        }

        protected override int Receive(out ulong from, byte[] packet)
        {
            from = 0;
            if (lengths.Count == 0)
            {
                return read = written = 0;
            }
            Buffer.BlockCopy(bytes, read, packet, 0, lengths.Peek());
            read += lengths.Peek();
            return lengths.Dequeue();
        }
    }

    /// <summary>A server and one predicting client of a tally, which records it.</summary>
    internal sealed class Match : MatchListener, IDisposable
    {
        static readonly byte[] Five = { 5 };

        internal readonly Tally Truth = new Tally(), Confirmed = new Tally(), Shown = new Tally();
        internal readonly Server Server;
        internal readonly Client Client;
        internal readonly List<Desync> Desyncs = new List<Desync>();
        internal int Sent, Accepted, NewEvents;
        Recorder recorder;

        internal Match(Transport serverEnd, Transport clientEnd, uint ticks)
        {
            Server = new Server(new ServerDef { SeatTokens = new[] { "秘密" } }, serverEnd, Truth);
            Client = new Client(new ClientDef(0, "秘密") { Predicted = Shown, Listener = this },
                clientEnd, Confirmed);
            Server.EndAt(ticks);
            serverEnd.Dispose();
            clientEnd.Dispose();
        }

        internal static Match OverPipes(uint ticks)
        {
            var one = new Pipe();
            one.Other = new Pipe { Other = one };
            return new Match(one, one.Other, ticks);
        }

        internal void Frame(TimeSpan now, bool send)
        {
            Server.Update(now);
            if (send && Client.Status == ClientStatus.Playing)
            {
                Client.Send(Five);
                ++Sent;
            }
            Client.Update(now);
        }

        protected override void OnResume(Snapshot state, ResumeReason reason)
        {
            recorder?.Resume(state, reason);
            recorder = recorder ?? new Recorder("対戦.lhr", Confirmed,
                new RecorderDef { Metadata = { ["map"] = "harbour" } });
        }

        protected override void BeforeTick() { recorder.BeforeStep(); }
        protected override void OnTick(uint tick, CommandList commands, ulong hash) { recorder.Record(commands); }
        protected override void OnCommandFate(uint number, bool accepted) { Accepted += accepted ? 1 : 0; }
        protected override void OnEvent(EventReport report) { NewEvents += report.IsNew ? 1 : 0; }

        protected override void OnDesync(Desync desync)
        {
            Desyncs.Add(desync);
            recorder.AddEvidence(desync);
        }

        public void Dispose()
        {
            recorder.Finish();
            foreach (IDisposable part in new IDisposable[] { Truth, Confirmed, Shown, Server, Client, recorder })
            {
                part.Dispose();
            }
        }
    }

    public static void AMatchOverUdpIsRecordedVerifiedAndPlayedBack()
    {
        EnetTransport listening = EnetTransport.Listen("127.0.0.1", 0, "鍵.key");
        using (EnetTransport again = EnetTransport.Listen("127.0.0.1", 0, "鍵.key"))
        using (EnetTransport other = EnetTransport.Listen())
        using (EnetTransport trusting = EnetTransport.Connect("127.0.0.1", other.Port))
        {
            Check.That(again.ServerKey == listening.ServerKey && other.ServerKey != again.ServerKey, "the file keeps the key");
            Check.That(trusting.ServerKey == "", "a client learns the key when it connects");
        }
        ulong last;
        using (var match = new Match(listening, EnetTransport.Connect("127.0.0.1", listening.Port, listening.ServerKey), 20))
        {
            for (Stopwatch clock = Stopwatch.StartNew(); match.Server.Status != ServerStatus.Finished;)
            {
                Check.That(clock.Elapsed.TotalSeconds < 20, "it ends");
                match.Frame(clock.Elapsed, match.Sent < 3);
                System.Threading.Thread.Sleep(2);
            }
            Check.That(match.Truth.Sum == 15 && match.Accepted == 3 && match.NewEvents == 3, "three orders ran");
            last = match.Truth.Hash();
        }

        Verification verdict = Replay.Verify("対戦.lhr", new VerifyDef { Factory = Tally.Make, FinalHash = last });
        Check.That(verdict.Status == ReplayStatus.Ok && verdict.HashesChecked == 20, verdict.Message);
        verdict = Replay.Verify(System.IO.File.ReadAllBytes("対戦.lhr"), new VerifyDef { Factory = Tally.Make,
            StartHash = last });
        Check.Equal(PinFailure.Start, verdict.FailedPin);
        verdict = Replay.Verify("対戦.lhr");
        Check.That(verdict.Status == ReplayStatus.Unsupported && verdict.Message.Contains("test.tally"),
            verdict.Message);
        Check.Throws<DivideByZeroException>(() =>
            Replay.Verify("対戦.lhr", new VerifyDef { Factory = info => { throw new DivideByZeroException(); } }));

        using (var start = new Tally())
        {
            for (int i = 0; i < 3; ++i)
            {
                using (var relay = new Recorder("tie.lhr", start, new RecorderDef { Replace = i == 2 }))
                {
                    relay.Record(1, null, Recorder.UnagreedHash);
                    relay.Finish();
                }
            }
        }
        Check.That(System.IO.File.Exists("tie.1.lhr") && !System.IO.File.Exists("tie.2.lhr"), "one is set aside");
        verdict = Replay.Verify("tie.lhr", new VerifyDef { Factory = Tally.Make });
        Check.That(verdict.Status == ReplayStatus.Ok && verdict.TicksUnagreed == 1 && verdict.GapAfter == null,
            verdict.Message);
        TiedSeat[] tied = Replay.Verify(Check.Root + "/tests/golden/tie.lhr").TiedSeats;
        Check.That(tied.Length == 2 && tied[0].WasRight && !tied[1].WasRight && tied[1].Seat == (Seat)1, "1 was wrong");
        Check.Equal(ReplayStatus.Unchecked, Replay.Verify("missing.lhr").Status);

        var player = new ReplayPlayer("対戦.lhr", Tally.Make);
        player.Seek(19);
        Check.That(player.Step() && !player.Step() && ((Tally)player.Simulation).Sum == 15, "it plays to the end");
        player.Dispose();
        Check.Throws<ObjectDisposedException>(() => player.Simulation.Hash());
    }

    public static void ASimulationThatIsDisposedOfFirstGoesOnServingItsClient()
    {
        using (Match match = Match.OverPipes(30))
        {
            match.Confirmed.Dispose();
            Check.Refuses(ErrorCode.Invalid, "would be a desync", () => match.Shown.Step());
            for (int frame = 0; match.Server.Status != ServerStatus.Finished; ++frame)
            {
                Check.That(frame < 1000, "it ends");
                match.Frame(TimeSpan.FromMilliseconds(16 * frame), frame == 30);
            }
            Check.That(match.Confirmed.Sum == 5 && match.Desyncs.Count == 0, "it played");
        }
    }

    public static void AMatchIsPausedResumedAndASeatKicked()
    {
        using (Match match = Match.OverPipes(1000))
        {
            int frame = 0;
            Action second = () =>
            {
                for (int end = frame + 60; frame < end; ++frame)
                {
                    match.Frame(TimeSpan.FromMilliseconds(16 * frame), false);
                }
            };
            Check.Equal(ServerStatus.Waiting, match.Client.ServerStatus);
            second();
            Check.Equal(ServerStatus.Playing, match.Client.ServerStatus);
            Check.That(match.Client.TickFraction.ToDouble() < 1, "it is between ticks");
            match.Client.Pause();
            second();
            Check.That(match.Client.ServerStatus == ServerStatus.Paused && match.Shown.Tick == match.Server.Tick, "it stands");
            match.Server.Pause();
            match.Client.Resume();
            second();
            var asking = new List<Seat>();
            match.Client.GetSeatsAsking(asking);
            Check.Same(asking, (Seat)0);
            match.Server.GetSeatsAsking(asking);
            Check.Same(asking, (Seat)0);
            match.Server.Resume();
            second();
            Check.Equal(ServerStatus.Playing, match.Client.ServerStatus);
            match.Server.Kick((Seat)0, "離席");
            Check.Refuses(ErrorCode.Kicked, "kicked seat 0: 離席", second);
        }
    }

    public static void UnitsAndCarriersAreDrawnBetweenTicks()
    {
        const string text = "skills: {shoot: {aim: direction, actions: {start_carrier: shot}}}\n" +
            "carriers: {shot: {motion: straight, speed: 4/tick, range: 40}}\n" +
            "units: {archer: {health: 1, radius: 1, speed: 30, skills: shoot}}";
        using (Ruleset rules = Ruleset.Parse(new[] { new RulesSource("rules.yaml", System.Text.Encoding.UTF8.GetBytes(text)) }))
        using (var world = new World(rules))
        using (var commands = new CommandList())
        {
            world.KeepPreviousPoses(true);
            UnitId archer = world.Spawn(new UnitDef(rules.FindUnitType("archer"), team: 0, seat: (Seat)0));
            commands.Add((Seat)0, 0, Order.Cast(archer, 0, new Vec2(1, 0)));
            world.Step(commands);
            commands.Clear();
            commands.Add((Seat)0, 1, Order.Move(archer, new Vec2(0, 9)));
            world.Step(commands);
            Wide half = Wide.FromFraction(1, 2);
            Check.Equal(new Vec2(0, Fixed.FromFraction(1, 2)), world.GetUnit(archer).PositionAt(half));
            Check.Equal(Angle.FromDegrees(45), world.GetUnit(archer).HeadingAt(half));
            var shots = new List<CarrierView>();
            world.GetCarriers(shots);
            Check.Equal(new Vec2(2, 0), shots[0].PositionAt(half));
            Check.Equal(default(Angle), shots[0].HeadingAt(half));
        }
    }

    public static void AWriteFromOutsideTheTickIsToldRepairedAndExplained()
    {
        using (Match match = Match.OverPipes(90))
        {
            for (int frame = 0; match.Server.Status != ServerStatus.Finished; ++frame)
            {
                Check.That(frame < 1000, "it ends");
                match.Frame(TimeSpan.FromMilliseconds(16 * frame), frame == 30);
                match.Confirmed.Sum += frame == 80 ? 2 : 0;
            }
            Check.Equal(1, match.Desyncs.Count);
            Check.Equal(1ul, match.Client.GetStats().Repairs);
            Check.Equal(match.Truth.Hash(), match.Confirmed.Hash());
        }
        string report = Replay.ExplainDesync(new[] { "対戦.lhr" }, Tally.Make);
        Check.That(report.Contains("sum: expected 5, actual 7") && report.Contains("outside"), report);
    }
}
