// What the page says of the match as a whole.

function showHeader(match) {
  document.title = `${match.title} - lockhit`;
  setText("title", match.title);
  setText("verdict", match.verdict);
  setText("version", match.version);
  byId("verdict").classList.toggle("bad", match.version !== "");
  byId("version").hidden = match.version === "";
}

/** Says who won, from the tick in which the match ended. */
function showEnding(match, tick) {
  const { ending } = match;
  byId("ending").hidden = !ending || tick < ending.tick;
  if (!ending) return;
  setText("ending", `${ending.winner === undefined ? "A draw" : `Team ${ending.winner} wins`} at ${match.clock(ending.tick)}`);
  byId("ending").style.borderColor = teamColour(ending.winner);
}

/** Adds each team and each kind of wall that the match has. */
function showLegend(match) {
  const entry = (className, background, label) => {
    const swatch = element("i", [], { className });
    swatch.style.background = background;
    return element("li", [swatch, label]);
  };
  const kinds = [...new Set([...match.map.kinds, ...match.raised_walls])].sort().reverse();
  byId("legend").prepend(...match.teams.slice(0, TEAM_COLOURS.length).map((team) => entry("", teamColour(team), `team ${team}`)));
  byId("legend").append(...kinds.map((blocks) => entry("wall", WALL_COLOURS[blocks], wallLabel(blocks))));
}
