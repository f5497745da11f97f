// The workshop's page. The folder is the truth: each request answers with its whole state, and the page follows.

import { byId, call, composing, element, showProblem } from "./base.js";
import { chatView, empty, exampleView, selectedSpan, verdictsView } from "./workshop_dialogue.js";
import { blanks, forms } from "./workshop_forms.js";

let state = await call("/workshop/state");
let queue = Promise.resolve();
let shown = 1; // the rehearsal in the chat
let chosen = null; // the span that the comment is about
let task = ""; // what the page is waiting for
const drawn = {}; // the version of each file that its form holds
const unsaved = new Map(); // forms whose last save was refused, and why

/** Requests go one at a time, so that a button acts on the field that was left to press it. Resolves to success. */
function enqueue(work, busy) {
  queue = queue.then(async () => {
    const focused = document.activeElement;
    setBusy(busy);
    let problem = "";
    try {
      await work();
    } catch (error) {
      problem = error.message;
      state = await call("/workshop/state").catch(() => state);
    }
    setBusy();
    draw();
    showProblem(problem || [...unsaved.values()].join("\n"));
    if (busy && focused.isConnected) focused.focus({ preventScroll: true });
    return !problem;
  });
  return queue;
}

function setBusy(busy = "") {
  task = busy;
  byId("work").inert = byId("draft-due").disabled = Boolean(busy);
  const idle = state.model ? `Model: ${state.model}` : "";
  Object.assign(byId("status"), { textContent: busy ? `${busy}…` : idle, className: busy ? "push busy" : "push quiet" });
}

async function showProgress() {
  const asked = task;
  const [done, total] = asked ? await call("/workshop/progress").catch(() => []) : [];
  if (total && task === asked) byId("status").textContent = `${task}… ${done} of ${total}`;
}

/** Refill a box only if what it shows has changed: a button that is replaced under the pointer loses its click. */
function fill(box, data, children) {
  const key = JSON.stringify(data);
  if (box.shows === key) return false;
  box.shows = key;
  box.replaceChildren(...children());
  return true;
}

async function post(action, body = {}) {
  if (action !== "save" && unsaved.size) throw new Error(`Not saved yet. ${[...unsaved.values()].join("\n")}`);
  if (!state.files.settings.version && body.name !== "settings") throw new Error("First name the two roles in the settings.");
  const earlier = action === "draft" && body.continued ? state.warnings : [];
  state = await call(`/workshop/${action}`, body);
  state.warnings.unshift(...earlier);
}

function save(name, data) {
  if (name === "settings" && !state.files.settings.version && !(data.role?.trim() && data.partner_role?.trim())) return;
  if (name === "checklist") data = { questions: data.questions.filter((entry) => entry.question.trim() || entry.match?.length) };
  return enqueue(async () => {
    try {
      await post("save", { name, data, version: drawn[name] });
    } catch (error) {
      if (name !== "example") unsaved.set(name, error.message);
      throw error;
    }
    unsaved.delete(name);
    if (name !== "example") drawn[name] = state.files[name].version; // the form keeps its place and its caret
  });
}

const isDue = (step) => state.files[step].state === "missing" || (state.files[step].state === "drafted" && state.files[step].outdated);

function drawFile(name) {
  const card = byId(name), file = state.files[name];
  card.hidden = name !== "settings" && !state.steps.includes(name);
  Object.assign(card.querySelector(".fault"), { textContent: file.error ?? "", hidden: !file.error });
  if (name !== "settings") {
    const words = [file.state === "edited" && "edited", file.outdated && "out of date"].filter(Boolean).join(", ");
    Object.assign(card.querySelector(".heading .badge"), { textContent: words, hidden: !words, className: file.outdated ? "badge undecided" : "badge" });
    const verb = name === "agent" ? "Put together" : "Draft";
    const button = card.querySelector("[data-draft]");
    button.textContent = file.state === "missing" ? verb : `${verb} again`;
    // The example's stays enabled: it is pressed to leave the field that completes the settings.
    button.disabled = name !== "example" && !file.ready;
    button.title = button.disabled ? `First draft the ${name === "agent" ? "four parts" : "example"}` : "";
  }
  if (drawn[name] === file.version) return;
  drawn[name] = file.version;
  unsaved.delete(name);
  const content = card.querySelector(".content");
  if (name === "example") choose(null);
  if (file.error && !file.data) return content.replaceChildren();
  if (name === "example") return content.replaceChildren(...exampleView(file, (data) => save(name, data), choose));
  if (file.kind && file.kind !== "prompt") return content.replaceChildren(`This is a ${file.kind} agent: edit ${name}.yaml.`);
  const data = structuredClone(file.data ?? { ...blanks[name], ...(name === "settings" && state.defaults) });
  content.replaceChildren(...forms[name](data, () => save(name, data)));
}

function show(number) {
  shown = number;
  drawRehearsals();
  drawVerdicts();
}

function drawRehearsals() {
  const all = state.rehearsals, { error } = state.files.rehearsals;
  shown = Math.min(shown, all.length + 1);
  const own = all[shown - 1] ?? { turns: [], next: state.opener };
  Object.assign(byId("rehearsals").querySelector(".fault"), { textContent: error ?? "", hidden: !error });
  const take = (number, text, old) =>
    element("button", { className: old ? "small outdated" : "small", ariaPressed: number === shown, onclick: () => show(number) }, text);
  const outdated = all.map((rehearsal) => rehearsal.outdated);
  fill(byId("takes"), [outdated, shown], () => [...outdated.map((old, at) => take(at + 1, `${at + 1}`, old)), take(all.length + 1, "New")]);

  const chat = byId("chat");
  const hint = state.cast ? "Type a turn, let the models take one, or play whole rehearsals." : "Draft the agent and its partner first.";
  if (fill(chat, [shown, own.turns, hint], () => (own.turns.length ? chatView(own.turns, redo, retype) : [empty(hint)]))) {
    chat.scrollTop = chat.scrollHeight;
  }
  const ending = own.ending && (own.ending === "finished" ? "The dialogue is over." : `Stopped: ${own.ending}.`);
  const notes = [own.error, ending, own.outdated && "The agent, the partner or a model has changed since this was played."];
  byId("ending").textContent = notes.filter(Boolean).join(" ");
  byId("next").textContent = `Next turn by the ${own.next}`;
  byId("typed").placeholder = `Type the ${own.next}'s turn`;
  for (const id of ["play", "typed", "say", "next"]) byId(id).disabled = !state.cast;
  byId("finish").disabled = !state.cast || Boolean(own.ending);
  byId("replay").hidden = !all.length;
}

function drawVerdicts() {
  const boxes = [...byId("checklist").querySelectorAll(".verdicts")];
  const asked = boxes.filter((box) => box.previousSibling.value.trim());
  for (const box of boxes) {
    const row = unsaved.has("checklist") ? null : state.results?.questions[asked.indexOf(box)];
    fill(box, [row, shown], () => (row ? verdictsView(row, shown, show) : []));
  }
  byId("notes").replaceChildren(...(state.results?.warnings ?? []).map((warning) => element("li", {}, warning)));
  const played = state.rehearsals.some((rehearsal) => rehearsal.turns.length);
  Object.assign(byId("grade"), { disabled: !played, className: played && !state.results ? "primary" : "" });
}

function draw() {
  ["example", ...Object.keys(forms)].forEach(drawFile);
  byId("parts").hidden = !state.steps.includes("agent");
  byId("elsewhere").hidden = !state.definition;
  fill(byId("definition"), state.definition ?? "", () => [state.definition ?? ""]);
  const due = state.steps.filter(isDue);
  const label = due.length === state.steps.length ? "Draft everything" : due.length === 1 ? `Draft the ${due[0]}` : `Draft ${due.length} steps`;
  Object.assign(byId("draft-due"), { hidden: !due.length, textContent: label, title: `Missing or out of date: ${due.join(", ")}` });
  const notices = [state.no_model && `No model can be called. ${state.no_model}`, ...(state.warnings ?? [])].filter(Boolean);
  Object.assign(byId("notice"), { textContent: notices.join("\n"), hidden: !notices.length });
  drawRehearsals();
  drawVerdicts();
}

const bubbles = () => [...byId("example").querySelectorAll(".turn")];

function choose(selection) {
  chosen = selection;
  byId("comment").hidden = !selection;
  byId("span").textContent = selection?.words ?? "";
  // The selection itself is lost as soon as the comment is typed.
  const { first, last } = selection && !selection.range ? selection.span : {};
  bubbles().forEach((bubble, at) => bubble.classList.toggle("chosen", first <= at + 1 && at + 1 <= last));
  if (selection?.range) CSS.highlights?.set("span", new Highlight(selection.range));
  else CSS.highlights?.delete("span");
}

const turn = (action, more = {}) => post("turn", { action, rehearsal: shown, version: state.files.rehearsals.version, ...more });

/** As in any chat, the agent answers what its partner has just said. */
async function answer() {
  const own = state.rehearsals[shown - 1];
  if (own.next !== "agent" || own.ending) return;
  draw();
  await turn("next");
}

const WAITING = "Waiting for the model";

function redo(number) {
  return enqueue(async () => {
    await turn("cut", { turn: number });
    draw();
    await turn("next");
    await answer();
  }, WAITING);
}

async function retype(number, text) {
  if (!(await enqueue(() => turn("cut", { turn: number }), "Saving"))) return;
  byId("typed").value = text.replaceAll("\n", " ");
  byId("typed").focus();
}

function play(fresh) {
  return enqueue(async () => {
    await post("play", { count: Number(byId("count").value), fresh });
    draw();
    setBusy("Grading");
    await post("grade");
  }, "Rehearsing");
}

function openTab(name) {
  for (const tab of document.querySelectorAll("[data-tab]")) tab.ariaPressed = tab.dataset.tab === name;
  for (const panel of document.querySelectorAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
  history.replaceState(null, "", `#${name}`);
}

for (const tab of document.querySelectorAll("[data-tab]")) tab.onclick = () => openTab(tab.dataset.tab);
for (const button of document.querySelectorAll("[data-draft]")) {
  const step = button.dataset.draft;
  button.onclick = () => enqueue(() => (unsaved.delete(step), post("draft", { step })), `Drafting the ${step}`);
}
byId("draft-due").onclick = () =>
  enqueue(async () => {
    state.warnings = [];
    for (const step of state.steps) {
      if (!isDue(step)) continue;
      setBusy(`Drafting the ${step}`);
      await post("draft", { step, continued: true });
      draw();
    }
  }, "Drafting");

document.addEventListener("selectionchange", () => {
  const selection = selectedSpan();
  if (selection) choose(selection);
});
// Typing over a selection starts the comment. The focus moves no sooner, so that the words can still be copied.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !composing(event)) choose(null);
  const typed = (event.key?.length === 1 || composing(event)) && !event.ctrlKey && !event.metaKey;
  if (typed && chosen && selectedSpan()) byId("comment-text").focus();
});
byId("comment-cancel").onclick = () => choose(null);
byId("comment").onsubmit = async (event) => {
  event.preventDefault();
  const rewrite = { span: chosen.span, comment: byId("comment-text").value, version: drawn.example };
  const words = (bubble) => bubble.querySelector(".said").textContent;
  const before = new Set(bubbles().map(words));
  if (!(await enqueue(() => post("rewrite", rewrite), "Rewriting"))) return;
  byId("comment-text").value = "";
  for (const bubble of bubbles()) bubble.classList.toggle("changed", !before.has(words(bubble)));
};

byId("next").onclick = () => enqueue(() => turn("next").then(answer), WAITING);
byId("finish").onclick = () => enqueue(() => turn("finish"), WAITING);
byId("typing").onsubmit = (event) => {
  event.preventDefault();
  enqueue(async () => {
    await turn("say", { text: byId("typed").value });
    byId("typed").value = "";
    await answer();
  }, WAITING);
};
byId("grade").onclick = () => enqueue(() => post("grade"), "Grading");
byId("play").onclick = () => play(false);
byId("replay").onclick = () => play(true);
setInterval(showProgress, 700);

// An editor may have changed the files while this window was behind it.
addEventListener("focus", () => {
  queue = queue.then(async () => {
    state = await call("/workshop/state").catch(() => state);
    draw();
  });
});
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

byId("count").value = Math.max(state.count, state.rehearsals.length);
if (document.querySelector(`[data-tab="${CSS.escape(location.hash.slice(1))}"]`)) openTab(location.hash.slice(1));
setBusy();
draw();
