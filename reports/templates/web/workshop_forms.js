// One form a file of the workshop. A form edits its own copy of the data, and calls `save` when a field is left.

import { element } from "./base.js";

const lines = (text) => text.split("\n").filter((line) => line.trim());

function area(data, key, save, label, { listed = false, rows = 2, placeholder = "" } = {}) {
  const value = listed ? (data[key] ?? []).join("\n") : (data[key] ?? "");
  const made = element("textarea", { value, rows, placeholder: placeholder && `e.g. ${placeholder}`, ariaLabel: label, dir: "auto" });
  made.oninput = () => (data[key] = listed ? lines(made.value) : made.value);
  made.onchange = () => save();
  return made;
}

function field(data, key, save, label, options) {
  return element("label", { className: "field" }, element("span", {}, label), area(data, key, save, label, options));
}

export const link = (text, onclick, ariaLabel = null) =>
  element("button", { type: "button", className: "link", onclick, ariaLabel }, text);

/** Rows that can be removed and, if there is a `blank`, added. */
function list(entries, save, row, { blank, noun, ruled = false, mark, removed = () => {} }) {
  const box = element("div");
  const draw = () => {
    const rows = entries.map((entry, at) => {
      const remove = () => (entries.splice(at, 1), removed(at), draw(), save());
      const first = mark?.(at) ?? element("span", { className: "quiet" }, `${at + 1}`);
      const className = ruled ? "entry ruled" : "entry";
      return element("div", { className }, first, row(entry, at), link("Remove", remove, `Remove ${noun} ${at + 1}`));
    });
    const add = () => {
      entries.push(blank());
      draw();
      box.querySelector(".entry:last-of-type textarea").focus();
    };
    box.replaceChildren(...rows, ...(blank ? [link(`Add a ${noun}`, add)] : []));
  };
  draw();
  return box;
}

function bounds(data, key, save, label) {
  const number = (at, which) => {
    const made = element("input", { type: "number", min: 1, value: data[key][at], ariaLabel: `${label}, ${which}` });
    made.oninput = () => (data[key][at] = Number(made.value));
    made.onchange = () => save();
    return made;
  };
  const inputs = element("span", {}, number(0, "least"), " to ", number(1, "most"));
  return element("div", { className: "field" }, element("span", {}, label), inputs);
}

function settings(data, save) {
  const comment = (entry, at) =>
    element(
      "div",
      {},
      area(entry, "comment", save, `Comment ${at + 1}`),
      entry.about && element("div", { className: "quiet reason text" }, `about “${entry.about}”`),
    );
  return [
    field(data, "role", save, "The agent is", { placeholder: "a customer at a travel agency" }),
    field(data, "partner_role", save, "Its partner is", { placeholder: "a clerk" }),
    field(data, "start", save, "The dialogue starts when", { placeholder: "the customer walks in" }),
    field(data, "end", save, "It ends when", { placeholder: "a trip is booked" }),
    field(data, "conditions", save, "Conditions, one a line", { listed: true, rows: 4, placeholder: "The customer changes their mind once." }),
    field(data, "languages", save, "Language pair, if the agent translates", { rows: 1, placeholder: "en-ja" }),
    element("div", { className: "row" }, bounds(data, "phases", save, "Phases"), bounds(data, "utterances", save, "Utterances a phase")),
    data.comments.length ? element("h3", {}, "Comments so far") : "",
    list(data.comments, save, comment, { noun: "comment" }),
  ];
}

function profile(data, save) {
  const mark = (at) => {
    const onchange = () => ((data.chosen = at + 1), save());
    return element("input", { type: "radio", name: "profile", checked: data.chosen === at + 1, onchange, ariaLabel: `Choose profile ${at + 1}` });
  };
  const removed = (at) => (data.chosen = at + 1 === data.chosen ? 1 : data.chosen - (at + 1 < data.chosen));
  const row = (_, at) => area(data.candidates, at, save, `Profile ${at + 1}`);
  return [list(data.candidates, save, row, { blank: () => "", noun: "profile", mark, removed })];
}

function flow(data, save) {
  const row = (stage, at) =>
    element("div", {}, area(stage, "phase", save, `Phase ${at + 1}`, { rows: 1 }), field(stage, "do", save, "Do"), field(stage, "until", save, "Until"));
  return [list(data.phases, save, row, { blank: () => ({ phase: "New phase" }), noun: "phase", ruled: true })];
}

function checklist(data, save) {
  const row = (entry, at) => {
    const options = ["agent", "partner", "both"].map((value) => element("option", { value, selected: value === entry.speaker }, value));
    const speaker = element("select", { className: "small", onchange: () => ((entry.speaker = speaker.value), save()) }, ...options);
    const patterns = element(
      "details",
      { className: "pattern" },
      element("summary", {}, entry.match?.length || entry.reject?.length ? "Patterns" : "Grade by patterns instead"),
      field(entry, "match", save, "Must match, one a line", { listed: true, rows: 1 }),
      field(entry, "reject", save, "Must not match", { listed: true, rows: 1 }),
      element("label", { className: "field" }, element("span", {}, "In the words of"), speaker),
    );
    return element("div", {}, area(entry, "question", save, `Question ${at + 1}`), element("div", { className: "verdicts" }), patterns);
  };
  return [list(data.questions, save, row, { blank: () => ({ question: "", speaker: "agent" }), noun: "question", ruled: true })];
}

const passage = (label) => (data, save) => [area(data, "text", save, label, { rows: 4 })];

const speaker = (rows) => (data, save) => [
  field(data, "prompt", save, "Prompt", { rows }),
  field(data, "reminder", save, "Put before what the other side has just said"),
  field(data, "opening", save, "Opening"),
];

export const forms = {
  settings,
  background: passage("Background"),
  profile,
  scenario: passage("Scenario"),
  flow,
  agent: speaker(20),
  partner: speaker(5),
  checklist,
};

/** What a form starts from where there is no file, so that any step can be written by hand. */
export const blanks = {
  settings: { conditions: [], comments: [] },
  background: {},
  profile: { chosen: 1, candidates: [] },
  scenario: {},
  flow: { phases: [] },
  agent: {},
  partner: {},
  checklist: { questions: [] },
};
