// The checker editor: every keystroke is tried on the translations that are known.
import { byId, composing, element, forgetTyped, keepTyped } from "./base.js";
import { ask, badge, marked, say, sentence, settings, target } from "./review_text.js";

const FIELDS = ["match", "reject", "otherwise"];
const OPEN = `editor ${settings.run}`; // the label and the text that the editor is open on, kept for a reload

let rater = null;
let opened = null;
let inHand = null; // the translation that the rater came from, which is listed first
let saved = false;
let warned = false; // that there are changes to lose
let trying = false;
let changes = []; // in plain words, of the words that were accepted or refused

const form = () => Object.fromEntries(FIELDS.map((name) => [name, byId(name).value]));
const changed = () => Boolean(opened) && FIELDS.some((name) => form()[name] !== opened.form[name]);
const draft = () => ({ checkpoint: opened.card.key.slice(0, 2), form: form() });
const isInHand = (pieces) => pieces.map(([text]) => text).join("") === inHand;
const forgetDraft = () => opened && forgetTyped(...[...FIELDS, "wording"].map(byId));
const show = (id, message = "") => Object.assign(byId(id), { textContent: message, hidden: !message });
const showFault = (message) => show("fault", message);

/** The label and the text that the editor was open on when the page was reloaded, or null. */
export const leftOpen = () => JSON.parse(sessionStorage.getItem(OPEN));

/** Put a value in a field as if it were typed, so that it is kept and tried like any other. */
function enter(id, value) {
  byId(id).value = value;
  byId(id).dispatchEvent(new Event("input"));
}

/** Resolves when the editor is closed, to whether something was saved. `words` are offered to accept or refuse. */
export function openEditor({ rater: name, label = "", text = null, words = "" }) {
  rater = name;
  inHand = text;
  opened = null;
  saved = false;
  showFault();
  byId("editing").hidden = byId("drop").hidden = byId("save").disabled = true;
  byId("siblings").replaceChildren();
  byId("label").value = label;
  byId("editor-status").textContent = "";
  byId("editor").showModal();
  if (label) {
    byId("close").focus();
    load(label, words);
  }
  return new Promise((resolve) => byId("editor").addEventListener("close", () => resolve(saved), { once: true }));
}

async function load(label, words = "") {
  try {
    const next = await ask("checker", label);
    forgetDraft();
    opened = next;
  } catch (error) {
    return showFault(error.message);
  }
  sessionStorage.setItem(OPEN, JSON.stringify([opened.card.label, inHand]));
  for (const [name, stored] of Object.entries({ ...opened.form, wording: words })) {
    byId(name).value = stored;
    keepTyped(byId(name), `${OPEN} ${opened.card.label} ${name}`);
  }
  const notes = [opened.note && say("why_no_pattern", opened), opened.learned && say("may_be_learned")];
  byId("editor-note").textContent = notes.filter(Boolean).join("\n");
  byId("described").textContent = opened.described;
  Object.assign(byId("drop"), { textContent: say(opened.dropped ? "put_back" : "drop"), hidden: false });
  byId("siblings").replaceChildren(...(opened.siblings.length > 1 ? opened.siblings.map(sibling) : []));
  changes = [];
  for (const id of ["obstacle", "change"]) show(id);
  byId("editor-sentence").replaceChildren(...sentence(opened.card, true));
  byId("label").value = opened.card.label;
  byId("tried").replaceChildren();
  byId("redescribed").hidden = true;
  byId("editing").hidden = false;
  byId("wording").focus();
  tryOut();
}

function sibling(label) {
  const properties = { className: "plain", ariaPressed: String(label === opened.card.label) };
  return element("button", { ...properties, onclick: () => mayLeave() && load(label) }, label.slice(label.lastIndexOf("#")));
}

/** One trial at a time, and another if the form has changed meanwhile: a slow pattern never builds up a queue. */
async function tryOut() {
  warned = false;
  byId("save").disabled = !changed();
  byId("editor-status").textContent = changed() ? say("unsaved") : "";
  if (trying) return;
  trying = true;
  const sent = draft();
  const result = await ask("trial", { ...sent, rater }).catch((error) => error);
  trying = false;
  if (!opened) return;
  if (JSON.stringify(sent) !== JSON.stringify(draft())) return tryOut();
  const failed = result instanceof Error;
  byId("trial").classList.toggle("stale", failed);
  showFault(failed ? result.message[0].toUpperCase() + result.message.slice(1) : result.warnings.join("\n"));
  if (!failed) renderTrial(result);
}

function renderTrial({ rows, right, wrong, open, flips, described }) {
  const count = right + wrong + open;
  const errors = element("span", { className: wrong > 0 ? "badge no" : "" }, say("wrong", { count: wrong }));
  byId("tally").replaceChildren(...(count > 0 ? [say("tally", { count, right, open }), errors] : []));
  show("change", changed() ? [...changes, say(flips > 0 ? "flips" : "no_flips", { count: flips })].join("\n") : "");
  byId("redescribed").hidden = described === opened.described;
  byId("redescribed").querySelector("p").textContent = described;
  const urgency = (row) => 2 * isInHand(row.pieces) + (row.before !== row.verdict);
  byId("tried").replaceChildren(...rows.toSorted((a, b) => urgency(b) - urgency(a)).map(triedRow));
}

function triedRow({ pieces, kind, expected, verdict, before, evidence, wrong }) {
  const classes = [wrong && "wrong", before !== verdict && "flipped", isInHand(pieces) && "in-hand"];
  return element(
    "tr",
    { className: classes.filter(Boolean).join(" ") },
    element("td", { title: evidence }, before !== verdict && `${say(before)} → `, badge(verdict)),
    target("td", ...marked(pieces)),
    element("td", {}, expected !== "undecided" && badge(expected), element("small", { className: "quiet" }, say(`kind_${kind}`))),
  );
}

async function reword(side) {
  const sent = draft();
  try {
    const mend = await ask("reword", { ...sent, wording: { side, words: byId("wording").value, text: inHand } });
    if (JSON.stringify(sent) !== JSON.stringify(draft())) return; // it would undo what was typed meanwhile
    changes.push(...mend.changes);
    show("obstacle", mend.obstacle ?? "");
    for (const name of FIELDS) enter(name, mend.form[name]);
    if (mend.changes.length > 0) enter("wording", "");
  } catch (error) {
    show("obstacle", error.message);
  }
}

async function drop() {
  try {
    await ask("drop", { checkpoint: draft().checkpoint, dropped: !opened.dropped });
    saved = true;
    leave();
  } catch (error) {
    showFault(error.message);
  }
}

async function save() {
  byId("save").disabled = byId("editing").inert = true;
  byId("editor-status").textContent = say("saving");
  try {
    await ask("save", { ...draft(), opened: opened.form });
    saved = true;
    leave();
  } catch (error) {
    showFault(error.message);
    // If someone else has changed the checker, show how, and let the next save replace that.
    const now = await ask("checker", opened.card.label).catch(() => opened);
    if (FIELDS.some((name) => now.form[name] !== opened.form[name])) {
      showFault(`${error.message}\n${say("must_match")}: ${now.form.match}\n${say("must_not_match")}: ${now.form.reject}`);
      opened = now;
    }
    byId("save").disabled = false;
    byId("editor-status").textContent = say("unsaved");
  } finally {
    byId("editing").inert = false;
  }
}

function leave() {
  forgetDraft();
  sessionStorage.removeItem(OPEN);
  byId("editor").close();
}

function mayLeave() {
  if (byId("editing").inert) return false; // it is being saved
  if (!changed() || warned) return true;
  warned = true;
  byId("editor-status").textContent = say("discard");
  return false;
}

for (const name of FIELDS) {
  byId(name).oninput = (event) => {
    // After an edit by hand, the words about earlier changes may no longer be true.
    if (event.isTrusted) {
      changes = [];
      show("obstacle");
    }
    tryOut();
  };
}
// Also on a touch screen, where selecting ends in no mouse event.
document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const cell = selection.anchorNode?.parentElement?.closest("#tried .text");
  if (cell?.contains(selection.focusNode) && String(selection).trim()) enter("wording", String(selection).trim());
});
byId("words").onsubmit = (event) => {
  event.preventDefault();
  reword(event.submitter?.value ?? "accept");
};
byId("drop").onclick = () => mayLeave() && drop();
// The Escape that ends an input method's text must not close the editor.
byId("editor").oncancel = (event) => event.preventDefault();
byId("save").onclick = save;
byId("close").onclick = () => mayLeave() && leave();
byId("find").onsubmit = (event) => {
  event.preventDefault();
  if (mayLeave()) load(byId("label").value);
};
document.addEventListener("keydown", (event) => {
  if (!byId("editor").open || composing(event)) return;
  if (event.key === "Escape") byId("close").click();
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("save").click();
  else return;
  event.preventDefault();
});
