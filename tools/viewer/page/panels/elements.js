// Makes the page's elements. Names come from the replay and the address, so all text goes in as text nodes.

const byId = (id) => document.getElementById(id);

function element(tag, children = [], properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...[children].flat());
  return made;
}

/** Leaves an equal text alone, which keeps what the user has selected of it. */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
