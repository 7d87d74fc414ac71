// Finds the events that the log's filter asks for.

const LEADS = ["on", "of", "by", "with", "via", "at", "to"];

/** Each word is a term, but a lead such as `on` takes the word after it, and looks for it in its own phrase. */
function termsOf(text) {
  const words = text.toLowerCase().split(/\s+/).filter((word) => word !== "" && word !== "-");
  const terms = [];
  for (let i = 0; i < words.length; ++i) {
    const isUnwanted = words[i][0] === "-";
    const word = words[i].slice(isUnwanted ? 1 : 0);
    const next = words[i + 1];
    if (!LEADS.includes(word)) terms.push({ isUnwanted, lead: null, word });
    else terms.push({ isUnwanted, lead: word, word: next === undefined || next[0] === "-" || LEADS.includes(next) ? "" : words[++i] });
  }
  return terms;
}

/** Whether the text has an `on`, `of` or `by` with no name after it, which means the selected unit. */
const namesSelectedUnit = (text) => termsOf(text).some(({ lead, word }) => word === "" && ["on", "of", "by"].includes(lead));

/** A function that says whether an event has the term. Each name is searched once, not once for each event. */
function testOf(events, { lead, word }, selected) {
  const has = (text) => text.toLowerCase().includes(word);
  const units = events.units.map(({ name }, number) => (word === "" && selected !== null ? number === selected : has(name)));
  const isNumeric = /^[-\d.,]*$/.test(word);
  // A hit test's amount is its outcome in words, which may have a lead of its own, as in `filtered by side`.
  const amounts = events.amounts.map((text) => (lead === null ? has(text) : word !== "" && text.includes(`${lead} ${word}`)));
  const blankTests = {
    source: (event) => units[events.source[event]],
    target: (event) => units[events.target[event]],
    amount: amounts.includes(true) && ((event) => amounts[events.amount[event]]),
    place: isNumeric && ((event) => word === "" || events.placeOf(event).includes(word)),
  };
  const testsByForm = events.forms.map(({ kind, phrases }) => {
    const searched = phrases.filter((phrase) => lead === null || phrase.lead === lead || phrase.blank === "amount");
    const isInForm = lead === null ? has(kind) || searched.some((phrase) => has(phrase.lead) || has(phrase.text)) : searched.some(({ blank, text }) => blank === "" && has(text));
    return isInForm ? [() => true] : searched.map(({ blank }) => blankTests[blank]).filter(Boolean);
  });
  return (event) => {
    for (const test of testsByForm[events.form[event]]) if (test(event)) return true;
    return false;
  };
}

/** Those that pass the text, in order. With `own`, only those of the selected unit. */
function filterEvents(events, { filter, own, selected }) {
  let found = new Uint32Array(events.count);
  for (let event = 0; event < events.count; ++event) found[event] = event;
  const keep = (passes) => {
    let kept = 0;
    for (let i = 0; i < found.length; ++i) if (passes(found[i])) found[kept++] = found[i];
    found = found.subarray(0, kept);
  };
  keep((event) => events.forms[events.form[event]].logged);
  if (own && selected !== null) keep((event) => events.source[event] === selected || events.target[event] === selected);
  for (const term of termsOf(filter)) {
    const test = testOf(events, term, selected);
    keep((event) => test(event) !== term.isUnwanted);
  }
  return found;
}
