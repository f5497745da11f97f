// The workshop's page. The folder is the truth: each request answers with its whole state, and the page follows.

import { byId, call, composing, element, forgetTyped, keepTyped, showProblem } from "./base.js";
import { chatView, empty, exampleView, selectedSpan, verdictsView } from "./workshop_dialogue.js";
import { blanks, forms } from "./workshop_forms.js";

let state = await call("/workshop/state");
let queue = Promise.resolve();
let shown = history.state?.shown ?? { file: state.rehearsals.length ? "rehearsals" : "trials", number: 1 }; // the dialogue in the chat
let replacing = history.state?.replacing ?? null; // the turn that the typed one is to replace, with all after it
let chosen = null; // the span that the comment is about
let task = ""; // what the page is waiting for
const drawn = {}; // the version of each file that its form holds
const unsaved = new Map(); // the data of the forms that the folder does not hold yet
const displaced = new Map(); // the same, where the file has been changed from outside meanwhile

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
    showProblem(problem);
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
  if (action !== "save") for (const [name, data] of unsaved) await store(name, data);
  if (!state.files.settings.version && body.name !== "settings") throw new Error("First name the two roles in the settings.");
  const earlier = action === "draft" && body.continued ? state.warnings : [];
  state = await call(`/workshop/${action}`, body);
  state.warnings.unshift(...earlier);
}

/** A form's data is kept whole until it is saved, so that an added row survives a reload as well. */
const holder = (name) => byId(name).querySelector(".typed");

function hold(name, data) {
  holder(name).value = JSON.stringify({ version: drawn[name], data });
  holder(name).dispatchEvent(new Event("input"));
}

function release(name) {
  holder(name).value = "";
  forgetTyped(holder(name));
  unsaved.delete(name);
  displaced.delete(name);
}

async function store(name, data) {
  const before = JSON.stringify(data);
  const sent = name === "checklist" ? { questions: data.questions.filter((entry) => entry.question.trim() || entry.match?.length) } : data;
  try {
    await post("save", { name, data: sent, version: drawn[name] });
  } catch (error) {
    unsaved.set(name, data);
    throw error;
  }
  drawn[name] = state.files[name].version; // the form keeps its place and its caret
  release(name);
  if (JSON.stringify(data) !== before) hold(name, data); // typing went on meanwhile
}

function save(name, data) {
  hold(name, data);
  if (name === "settings" && !state.files.settings.version && !(data.role?.trim() && data.partner_role?.trim())) return;
  enqueue(() => store(name, data));
}

const saveExample = (data, saved) => enqueue(() => post("save", { name: "example", data, version: drawn.example }).then(saved));

function drawForm(name, data) {
  const content = byId(name).querySelector(".content");
  content.replaceChildren(...forms[name](data, () => save(name, data)));
  content.oninput = () => hold(name, data);
}

function drawUnsaved(name) {
  const bar = byId(name).querySelector(".unsaved"), data = unsaved.get(name) ?? displaced.get(name);
  bar.hidden = !data;
  bar.querySelector("span").textContent = displaced.has(name) ? "The file has changed since you typed here." : "What you typed is not saved yet.";
  const keep = () => (drawForm(name, data), save(name, data));
  Object.assign(bar.querySelector("[data-keep]"), { textContent: displaced.has(name) ? "Use what I typed" : "Save it", onclick: keep });
  bar.querySelector("[data-discard]").onclick = () => enqueue(() => (release(name), delete drawn[name]));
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
  if (name === "example") return content.replaceChildren(...exampleView(file, saveExample, choose));
  if (file.kind && file.kind !== "prompt") return content.replaceChildren(`This is a ${file.kind} agent: edit ${name}.yaml.`);
  const typed = JSON.parse(holder(name).value || "null");
  if (typed) (typed.version === file.version ? unsaved : displaced).set(name, typed.data);
  drawForm(name, unsaved.get(name) ?? structuredClone(file.data ?? { ...blanks[name], ...(name === "settings" && state.defaults) }));
}

function show(file, number) {
  shown = { file, number };
  replacing = null;
  drawRehearsals();
  drawVerdicts();
}

function drawRehearsals() {
  const { rehearsals, trials } = state, error = state.files.rehearsals.error ?? state.files.trials.error;
  if (!state[shown.file][shown.number - 1]) shown = { file: "trials", number: trials.length + 1 };
  history.replaceState({ shown, replacing }, ""); // after a reload, typed text is still meant for the same place
  const dialogue = state[shown.file][shown.number - 1] ?? { turns: [], next: state.opener };
  Object.assign(byId("rehearsals").querySelector(".fault"), { textContent: error ?? "", hidden: !error });
  const take = (file, number, text, outdated) => {
    const ariaPressed = file === shown.file && number === shown.number;
    return element("button", { className: outdated ? "small outdated" : "small", ariaPressed, onclick: () => show(file, number) }, text);
  };
  fill(byId("takes"), [[rehearsals, trials].map((all) => all.map(({ outdated }) => outdated)), shown], () => [
    ...rehearsals.map(({ outdated }, at) => take("rehearsals", at + 1, `${at + 1}`, outdated)),
    ...trials.map(({ outdated }, at) => take("trials", at + 1, `Trial ${at + 1}`, outdated)),
    take("trials", trials.length + 1, "New trial"),
  ]);

  const chat = byId("chat"), { turns } = dialogue;
  const hint = state.cast ? "Type a turn, let the models take one, or play whole rehearsals." : "Draft the agent and its partner first.";
  if (fill(chat, [shown, turns, hint, replacing], () => (turns.length ? chatView(turns, replacing, redo, retype) : [empty(hint)]))) {
    chat.scrollTop = chat.scrollHeight;
  }
  const notes = [
    dialogue.error,
    dialogue.ending,
    dialogue.outdated && "The agent, the partner or a model has changed since this was played.",
    shown.file === "trials" && "A trial does not count towards the pass rates.",
  ];
  byId("ending").textContent = notes.filter(Boolean).join(" ");
  byId("next").textContent = `Next turn by the ${dialogue.next}`;
  byId("typed").placeholder = `Type the ${turns[replacing - 1]?.speaker ?? dialogue.next}'s turn`;
  byId("say").textContent = replacing ? `Replace turn ${replacing}` : "Say it";
  byId("keep-turns").hidden = !replacing;
  for (const id of ["play", "typed", "say", "next"]) byId(id).disabled = !state.cast;
  byId("finish").disabled = !state.cast || Boolean(dialogue.ending);
  byId("delete").hidden = !state[shown.file][shown.number - 1];
  byId("replay").hidden = !rehearsals.length;
}

function drawVerdicts() {
  const boxes = [...byId("checklist").querySelectorAll(".verdicts")];
  const asked = boxes.filter((box) => box.previousSibling.value.trim());
  const stale = state.results?.stale, number = shown.file === "rehearsals" ? shown.number : null;
  for (const box of boxes) {
    const row = unsaved.has("checklist") ? null : state.results?.questions[asked.indexOf(box)];
    fill(box, [row, stale, number], () => (row ? verdictsView(row, stale, number, (chosen) => show("rehearsals", chosen)) : []));
  }
  byId("notes").replaceChildren(...(state.results?.warnings ?? []).map((warning) => element("li", {}, warning)));
  const played = state.rehearsals.some((rehearsal) => rehearsal.turns.length);
  Object.assign(byId("grade"), { disabled: !played, className: played && !state.results ? "primary" : "" });
}

function draw() {
  ["example", ...Object.keys(forms)].forEach(drawFile);
  Object.keys(forms).forEach(drawUnsaved);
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

function turn(action, cue = {}) {
  const { file, number } = shown;
  return post("turn", { file, version: state.files[file].version, action, cue: { rehearsal: number, ...cue } });
}

const WAITING = "Waiting for the model";

const redo = (number) => enqueue(() => turn("exchange", { turn: number }).then(() => (replacing = null)), WAITING);

function setTyped(id, text) {
  byId(id).value = text;
  byId(id).dispatchEvent(new Event("input"));
}

function retype(number, text) {
  replacing = number;
  drawRehearsals();
  if (!byId("typed").value) setTyped("typed", text.replaceAll("\n", " "));
  byId("typed").focus();
}

function play(fresh) {
  return enqueue(async () => {
    await post("play", { count: Math.max(Number(byId("count").value), fresh ? state.rehearsals.length : 0), fresh });
    show("rehearsals", shown.file === "rehearsals" ? shown.number : 1);
    setBusy("Grading");
    await post("grade");
  }, "Rehearsing");
}

function openTab(name) {
  for (const tab of document.querySelectorAll("[data-tab]")) tab.ariaPressed = tab.dataset.tab === name;
  for (const panel of document.querySelectorAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
  history.replaceState(history.state, "", `#${name}`);
}

for (const tab of document.querySelectorAll("[data-tab]")) tab.onclick = () => openTab(tab.dataset.tab);
for (const button of document.querySelectorAll("[data-draft]")) {
  const step = button.dataset.draft;
  button.onclick = () => enqueue(() => (unsaved.delete(step), post("draft", { step }).then(() => release(step))), `Drafting the ${step}`);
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
  setTyped("comment-text", "");
  for (const bubble of bubbles()) bubble.classList.toggle("changed", !before.has(words(bubble)));
};

byId("next").onclick = () => enqueue(() => turn("exchange"), WAITING);
byId("finish").onclick = () => enqueue(() => turn("finish"), WAITING);
byId("typing").onsubmit = (event) => {
  event.preventDefault();
  const text = byId("typed").value, { file, number } = shown;
  const length = () => state[file][number - 1]?.turns.length ?? 0, before = length();
  enqueue(() => turn("exchange", { turn: replacing, text }), WAITING).then((answered) => {
    // A turn that was added is stored even if the agent's answer did not come.
    if (!answered && (replacing || length() === before)) return;
    setTyped("typed", "");
    show(file, number);
  });
};
byId("keep-turns").onclick = () => (setTyped("typed", ""), show(shown.file, shown.number));
byId("delete").onclick = () => enqueue(() => turn("delete").then(() => (replacing = null)), "Deleting");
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
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault()); // a closed tab keeps nothing

for (const name of Object.keys(forms)) keepTyped(holder(name), `${document.title} ${name}`);
for (const id of ["typed", "comment-text"]) keepTyped(byId(id), `${document.title} ${id}`);
byId("count").value = Math.max(state.count, state.rehearsals.length);
if (document.querySelector(`[data-tab="${CSS.escape(location.hash.slice(1))}"]`)) openTab(location.hash.slice(1));
setBusy();
draw();
