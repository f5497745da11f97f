// The checker editor: every keystroke is tried on the translations that are known.
import { byId, call, composing, element, forgetTyped, keepTyped } from "./base.js";
import { badge, counted, marked, sentence, settings, target } from "./review_text.js";

const FIELDS = ["match", "reject", "otherwise"];
const KINDS = { reference: "reference", example: "example", judged: "judged", unjudged: "not judged" };

const OPEN = `editor ${settings.run}`; // the label and the text that the editor is open on, kept for a reload

let opened = null;
let inHand = null; // the translation that the rater came from, which is listed first
let saved = false;
let warned = false; // that there are changes to lose
let trying = false;
let matchLine = 0; // where the caret last was: the line that accepted words are added to

const form = () => Object.fromEntries(FIELDS.map((name) => [name, byId(name).value]));
const changed = () => Boolean(opened) && FIELDS.some((name) => form()[name] !== opened.form[name]);
const draft = () => ({ checkpoint: opened.card.key.slice(0, 2), form: form() });
const isInHand = (pieces) => pieces.map(([text]) => text).join("") === inHand;
const forgetDraft = () => opened && forgetTyped(...[...FIELDS, "wording"].map(byId));
const showFault = (message = "") => Object.assign(byId("fault"), { textContent: message, hidden: !message });

/** The label and the text that the editor was open on when the page was reloaded, or null. */
export const leftOpen = () => JSON.parse(sessionStorage.getItem(OPEN));

/** Put a value in a field as if it were typed, so that it is kept and tried like any other. */
function enter(id, value) {
  byId(id).value = value;
  byId(id).dispatchEvent(new Event("input"));
}

/** Resolves when the editor is closed, to whether a checker was saved. */
export function openEditor(label = "", text = null) {
  inHand = text;
  opened = null;
  saved = false;
  showFault();
  byId("editing").hidden = byId("save").disabled = true;
  byId("label").value = label;
  byId("editor-status").textContent = "";
  byId("editor").showModal();
  if (label) {
    byId("close").focus();
    load(label);
  }
  return new Promise((resolve) => byId("editor").addEventListener("close", () => resolve(saved), { once: true }));
}

async function load(label) {
  try {
    const next = await call("/review/checker", label);
    forgetDraft();
    opened = next;
  } catch (error) {
    return showFault(error.message);
  }
  sessionStorage.setItem(OPEN, JSON.stringify([opened.card.label, inHand]));
  for (const [name, stored] of Object.entries({ ...opened.form, wording: "" })) {
    byId(name).value = stored;
    keepTyped(byId(name), `${OPEN} ${opened.card.label} ${name}`);
  }
  const learned = opened.learned && "Learned rules may still settle what these patterns leave undecided.";
  byId("editor-note").textContent = [opened.note && `No pattern: ${opened.note}.`, learned].filter(Boolean).join("\n");
  byId("editor-sentence").replaceChildren(...sentence(opened.card, true));
  byId("label").value = opened.card.label;
  byId("tried").replaceChildren();
  byId("editing").hidden = false;
  byId("match").focus();
  matchLine = opened.form.match.split("\n").length - 1;
  tryOut();
}

/** One trial at a time, and another if the form has changed meanwhile: a slow pattern never builds up a queue. */
async function tryOut() {
  warned = false;
  byId("save").disabled = !changed();
  byId("editor-status").textContent = changed() ? "Not saved yet" : "";
  if (trying) return;
  trying = true;
  const sent = draft();
  const result = await call("/review/trial", sent).catch((error) => error);
  trying = false;
  if (!opened) return;
  if (JSON.stringify(sent) !== JSON.stringify(draft())) return tryOut();
  const failed = result instanceof Error;
  byId("trial").classList.toggle("stale", failed);
  showFault(failed ? result.message[0].toUpperCase() + result.message.slice(1) : result.warnings.join("\n"));
  if (!failed) renderTrial(result);
}

function renderTrial({ rows, right, wrong, open, unjudged, unjudged_decided }) {
  const known = right + wrong + open;
  const errors = element(wrong > 0 ? "strong" : "span", { className: wrong > 0 ? "badge no" : "" }, `${wrong} wrong`);
  byId("tally").replaceChildren(
    ...(known > 0 ? [`Of ${counted(known, "known verdict")}: ${right} right, `, errors, `, ${open} undecided. `] : []),
    unjudged > 0 ? `Decides ${unjudged_decided} of ${unjudged} not judged.` : "",
  );
  byId("tried").replaceChildren(...rows.toSorted((a, b) => isInHand(b.pieces) - isInHand(a.pieces)).map(triedRow));
}

function triedRow({ pieces, kind, expected, verdict, before, evidence, wrong }) {
  const aside = (text) => element("small", { className: "quiet" }, text);
  return element(
    "tr",
    { className: `${wrong ? "wrong" : ""} ${isInHand(pieces) ? "in-hand" : ""}` },
    element("td", { title: evidence }, badge(verdict), before !== verdict && aside(`was ${before}`)),
    target("td", ...marked(pieces)),
    element("td", {}, expected !== "undecided" && badge(expected), aside(KINDS[kind])),
  );
}

/** Every line of `match` must hit, so accepted words are an alternative within a line. Refused ones are a new line. */
async function addWording(side) {
  try {
    const pattern = await call("/review/pattern", byId("wording").value);
    const lines = byId(side).value.split("\n");
    const at = side === "match" ? Math.min(matchLine, lines.length - 1) : lines.length;
    lines[at] = lines[at]?.trim() ? `${lines[at]}|${pattern}` : pattern;
    enter(side, lines.filter((line) => line.trim()).join("\n"));
    enter("wording", "");
  } catch (error) {
    showFault(error.message);
  }
}

async function save() {
  byId("save").disabled = byId("editing").inert = true;
  byId("editor-status").textContent = "Saving…";
  try {
    await call("/review/save", { ...draft(), opened: opened.form });
    saved = true;
    leave();
  } catch (error) {
    showFault(error.message);
    // If someone else has changed the checker, show how, and let the next save replace that.
    const now = await call("/review/checker", opened.card.label).catch(() => opened);
    if (FIELDS.some((name) => now.form[name] !== opened.form[name])) {
      showFault(`${error.message}\nMust match: ${now.form.match}\nMust not match: ${now.form.reject}`);
      opened = now;
    }
    byId("save").disabled = false;
    byId("editor-status").textContent = "Not saved yet";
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
  byId("editor-status").textContent = "Not saved. Do that again to discard your changes.";
  return false;
}

for (const name of FIELDS) byId(name).oninput = tryOut;
byId("match").onblur = ({ target: { value, selectionStart } }) => {
  matchLine = value.slice(0, selectionStart).split("\n").length - 1;
};
byId("tried").onmouseup = () => {
  const words = String(getSelection()).trim();
  if (words) enter("wording", words);
};
byId("accept").onclick = () => addWording("match");
byId("refuse").onclick = () => addWording("reject");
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
