// The colours of teams, and those that the style sheet shares with the canvas.

const TEAM_COLOURS = ["#4d9fff", "#ff5d55", "#b98cf2", "#4fcfa8", "#e8a04b", "#c9d65b"];
const teamColour = (team) => TEAM_COLOURS[team % TEAM_COLOURS.length] ?? "#8c96a8";

const styleColours = new Map();
function styleColour(name) {
  if (!styleColours.has(name)) styleColours.set(name, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());
  return styleColours.get(name);
}
