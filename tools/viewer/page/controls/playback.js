// The loop that plays.

let playRequest = 0;

function play(viewer) {
  let owed = 0;
  let then = null;
  const advance = (now) => {
    const { view, match } = viewer;
    if (!view.playing) return;
    // A tab that was hidden does not leap ahead.
    owed += (Math.min(now - (then ?? now), 250) / 1000) * match.rate * Number(byId("speed").value);
    then = now;
    if (owed >= 1) viewer.change({ tick: view.tick + Math.floor(owed) });
    owed %= 1;
    playRequest = requestAnimationFrame(advance);
  };
  cancelAnimationFrame(playRequest);
  playRequest = requestAnimationFrame(advance);
}

function togglePlay(viewer) {
  const { view, match } = viewer;
  viewer.change({ playing: !view.playing, tick: view.tick === match.last ? match.first : view.tick });
}

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
}
