// Dialogues: the example, in which a span can be selected, and a rehearsal's chat.

import { byId, element, forgetTyped, keepTyped } from "./base.js";
import { link } from "./workshop_forms.js";

function bubble(turn, number, ...extras) {
  const who = element("div", { className: "who row" }, `${number} · ${turn.speaker}`, ...extras);
  return element("div", { className: `turn ${turn.speaker}` }, who, element("div", { className: "text said", dir: "auto" }, turn.text));
}

export const empty = (text) => element("p", { className: "empty" }, text);

/** The example as turns, or as text to edit. `choose` is given a span and its words. */
export function exampleView(file, save, choose) {
  const box = element("div");
  const placeholder = "# The name of a phase\nPARTNER: …\nAGENT: …";
  const text = element("textarea", { value: file.text ?? "", defaultValue: file.text ?? "", rows: 20, placeholder, ariaLabel: "The example as text" });
  const edit = () => {
    choose(null);
    const discard = () => (forgetTyped(text), (text.value = text.defaultValue), show());
    const store = () => save({ text: text.value }, () => forgetTyped(text)).then((saved) => saved && file.data && discard());
    const buttons = [element("button", { className: "primary", onclick: store }, "Save"), element("button", { onclick: discard }, "Cancel")];
    box.replaceChildren(text, element("div", { className: "row closing" }, ...buttons));
    text.focus();
  };
  const show = () => {
    let count = 0;
    const turns = (file.data?.phases ?? []).flatMap((phase) => [
      element("h3", {}, phase.name),
      ...phase.utterances.map((line) => {
        const number = ++count;
        const whole = () => {
          choose({ span: { first: number, last: number }, words: line.text });
          byId("comment-text").focus();
        };
        return bubble(line, number, link("Comment", whole, `Comment on utterance ${number}`));
      }),
    ]);
    if (!turns.length) turns.push(empty("Name the two roles and press Draft: the model writes a dialogue, from which the prompts and the checklist are drawn."));
    box.replaceChildren(element("div", { className: "dialogue" }, ...turns), link(file.data ? "Edit as text" : "Write it yourself", edit));
  };
  if (keepTyped(text, `${document.title} example`)) edit();
  else show();
  return [box];
}

/** What is selected in the example. The server counts characters, not UTF-16 units. */
export function selectedSpan() {
  if (getSelection().isCollapsed) return null;
  const range = getSelection().getRangeAt(0);
  const pieces = [...byId("example").querySelectorAll(".said")].flatMap((said, at) => {
    if (!range.intersectsNode(said)) return [];
    const upTo = (node, offset) => {
      const before = new Range();
      before.selectNodeContents(said);
      before.setEnd(node, offset);
      return [...before.toString()].length;
    };
    const characters = [...said.textContent];
    const start = said.contains(range.startContainer) ? upTo(range.startContainer, range.startOffset) : 0;
    const end = said.contains(range.endContainer) ? upTo(range.endContainer, range.endOffset) : characters.length;
    const words = characters.slice(start, end).join("");
    return words.trim() ? [{ number: at + 1, start, end, words, whole: said.textContent }] : [];
  });
  if (!pieces.length) return null;
  const [{ number, start, end, words }] = pieces;
  if (pieces.length === 1) return { span: { first: number, last: number, start, end }, words, range: range.cloneRange() };
  return { span: { first: number, last: pieces.at(-1).number }, words: pieces.map((piece) => piece.whole).join("\n") };
}

export function chatView(turns, replacedFrom, redo, retype) {
  return turns.map((turn, at) => {
    const made = bubble(
      turn,
      at + 1,
      turn.by === "hand" && element("span", {}, "typed"),
      turn.deviation ? element("span", { className: "badge no" }, turn.deviation) : null,
      link("Redo from here", () => redo(at + 1), `Redo from here, turn ${at + 1}`),
      link("Type instead", () => retype(at + 1, turn.text), `Type instead of turn ${at + 1}`),
    );
    made.classList.toggle("replaced", replacedFrom !== null && at + 1 >= replacedFrom);
    if (!turn.text) made.append(element("em", { className: "quiet" }, turn.last ? "ends the dialogue" : "says nothing"));
    if (turn.steps.length) made.append(element("details", {}, element("summary", {}, "Behind this turn"), element("pre", {}, turn.steps.join("\n"))));
    return made;
  });
}

/** A question's pass rate, a button for each verdict, and the reason for the rehearsal that is shown. */
export function verdictsView(row, stale, shown, show) {
  const signs = { yes: "✓", no: "✗", undecided: "?" };
  const buttons = row.verdicts.map(({ rehearsal, verdict, reason }) => {
    const properties = { className: verdict, title: reason, ariaLabel: `Rehearsal ${rehearsal}: ${verdict}`, ariaCurrent: rehearsal === shown };
    return element("button", { ...properties, onclick: () => show(rehearsal) }, `${rehearsal} ${signs[verdict]}`);
  });
  const decided = row.pass_rate !== null;
  const rate = element("strong", { className: "rate" }, decided ? `${Math.round(row.pass_rate * 100)}%` : "undecided");
  const current = row.verdicts.find(({ rehearsal }) => rehearsal === shown);
  const warning = stale && element("span", { className: "badge undecided", title: "The agent, the partner or a model has changed. Play and grade again." }, "stale");
  return [
    element("div", { className: stale ? "result row stale" : "result row" }, rate, warning, ...buttons, element("span", { className: "quiet reason" }, `by ${row.graded_by}`)),
    current ? element("p", { className: "reason text" }, `Rehearsal ${shown}: ${current.reason}`) : "",
  ];
}
