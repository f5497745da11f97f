"use strict";
// One sentence with every system's translation. Users' text only ever enters the page as text nodes.

const words = JSON.parse(document.getElementById("words").textContent);

function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));
}

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

function passage(language, ...children) {
  return element("div", { class: "text", dir: "auto", lang: language }, ...children);
}

function badge(answer, label = words[answer]) {
  return element("span", { class: `verdict ${answer}` }, label);
}

function verdictOf(data, check, system) {
  const [answer, spans, overruled, reason, pattern] = data.verdicts[check[2][system]];
  return { answer, spans, overruled, reason, pattern };
}

// A pattern is for the few who maintain it, so it stays folded.
function why({ reason, pattern }) {
  if (!pattern) return element("div", { class: "why" }, reason);
  return element("details", { class: "why" }, element("summary", {}, reason), element("code", {}, pattern));
}

// Offsets count code points, as Python does, so the text is cut as an array of them.
function marked(text, spans, edits, reference, differences) {
  const letters = Array.from(text), added = [], missing = new Map();
  const referenceLetters = differences === "both" ? Array.from(reference) : [];
  for (let n = 0; differences !== "off" && n < edits.length; n += 4) {
    added.push([edits[n], edits[n + 1]]);
    missing.set(edits[n], referenceLetters.slice(edits[n + 2], edits[n + 3]).join(""));
  }
  const cuts = [...new Set([0, letters.length, ...spans.flat(), ...added.flat()])].sort((a, b) => a - b);
  const within = (ranges, at) => ranges.some(([start, end]) => start <= at && at < end);
  const pieces = [];
  let mark = null;
  cuts.forEach((at, n) => {
    if (missing.get(at)) {
      pieces.push(element("del", {}, missing.get(at)));
      mark = null;
    }
    if (at >= letters.length) return;
    const part = letters.slice(at, cuts[n + 1]).join("");
    const piece = within(added, at) ? element("ins", {}, part) : part;
    if (!within(spans, at)) mark = null;
    else if (!mark) pieces.push((mark = element("mark", {})));
    if (mark) mark.append(piece);
    else pieces.push(piece);
  });
  return pieces;
}

function transcript(data, dialogue, open) {
  const outcome = badge(dialogue.outcome, words[`outcome_${dialogue.outcome}`]);
  const notes = [
    data.repeated && say("repeat", { n: dialogue.repeat }),
    dialogue.position && say("position", { n: dialogue.position }),
    dialogue.guessed && words.guessed,
    dialogue.deviation && say("deviation", { how: dialogue.deviation }),
    dialogue.error && say("error", { why: dialogue.error }),
  ];
  const turns = dialogue.turns.map(([speaker, act, text, steps]) => {
    const hidden = steps.flatMap(([label, step]) => [element("dt", {}, label), element("dd", {}, passage("", step))]);
    return element(
      "div",
      { class: `turn ${speaker}` },
      element("small", {}, words[speaker], act && ` · ${words[`act_${act}`]}`),
      passage(data.languages[act === "translated" ? "target" : "source"], text),
      steps.length &&
        element("details", {}, element("summary", {}, say("steps", { n: steps.length })), element("dl", {}, ...hidden)),
    );
  });
  const summary = element("summary", {}, element("b", {}, words.dialogue), outcome, notes.filter(Boolean).join(" · "));
  return element("details", { class: "dialogue", open: open && "open" }, summary, ...turns);
}

function output(data, item, check, system, view) {
  const own = item.textOf[system], text = item.texts[own];
  const verdict = check && verdictOf(data, check, system);
  const [closest, ...edits] = item.edits?.[own] ?? [];
  const pieces = marked(text ?? "", verdict?.spans ?? [], edits, item.references?.[closest] ?? "", view.differences);
  const dialogues = (item.dialogues ?? []).filter((dialogue) => dialogue.system === system);
  // Unfolded is what the filter looks for; with no filter, the dialogue of the chosen system or else the best.
  const open = view.wanted ? [null, system].includes(view.system) && dialogues.find(view.wanted) : system === (view.system ?? 0) && dialogues[0];
  return element(
    "div",
    { class: `line output${system === view.system ? " chosen" : ""}` },
    element("bdi", {}, data.systems[system]),
    verdict && badge(verdict.answer),
    element(
      "div",
      {},
      text ? passage(data.languages.target, ...pieces) : element("i", { class: "faint" }, text === null ? words.withheld : words.empty),
      text && verdict && why(verdict),
      ...dialogues.map((dialogue) => transcript(data, dialogue, dialogue === open)),
    ),
  );
}

// Shows one of the item's checkpoints at a time, since each marks its own evidence in the same translations.
function sentence(data, item, checks, view, check = checks[0]) {
  const line = (kind, language, text) =>
    text && element("div", { class: `line ${kind}` }, element("span", {}, words[kind]), passage(language, text));
  const choice = (other) => {
    const failed = view.system !== null && verdictOf(data, other, view.system).answer === "no";
    const attributes = { type: "button", "aria-pressed": String(other === check), lang: data.languages.grammar_item };
    const button = element("button", attributes, failed && "✕ ", data.groups[other[0]][0]);
    button.addEventListener("click", () => {
      const next = sentence(data, item, checks, view, other);
      card.replaceWith(next);
      next.querySelector("[aria-pressed=true]").focus();
    });
    return button;
  };
  const group = check && [...new Set(data.groups[check[0]].filter(Boolean).reverse())].join(" › ");
  const [question, asked] = check ? data.questions[check[1]] : [];
  const systems = [...data.systems.keys()].sort((a, b) => (b === view.system) - (a === view.system));
  const card = element(
    "article",
    { class: check ? "sentence" : "sentence plain", tabindex: "-1" },
    element("h3", {}, element("b", { dir: "auto" }, item.id), group && element("bdi", { lang: data.languages.grammar_item }, group)),
    line("context", data.languages.source, item.context),
    line("source", data.languages.source, item.source),
    ...(item.references ?? []).map((reference) => line("reference", data.languages.target, reference)),
    checks.length > 1 && element("div", { class: "switch" }, ...checks.map(choice)),
    line("question", asked, question),
    ...systems.map((system) => output(data, item, check, system, view)),
  );
  return card;
}
