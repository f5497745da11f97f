// The workshop's page. The folder is the truth: each request answers with its whole state, and the page follows.

import { byId, call, element, showProblem } from "./base.js";
import { chatView, exampleView, selectedSpan, verdictsView } from "./workshop_dialogue.js";
import { blanks, forms } from "./workshop_forms.js";

let state = await call("/workshop/state");
let queue = Promise.resolve();
let shown = 1; // the rehearsal in the chat
let chosen = null; // the span that the comment is about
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
    showProblem(problem || [...unsaved.values(), ...(state.warnings ?? [])].join("\n"));
    if (busy && focused.isConnected) focused.focus({ preventScroll: true });
    return !problem;
  });
  return queue;
}

function setBusy(busy) {
  byId("work").inert = byId("draft-due").disabled = Boolean(busy);
  const idle = state.model ? `Model: ${state.model}` : "";
  Object.assign(byId("status"), { textContent: busy ? `${busy}…` : idle, className: busy ? "push busy" : "push quiet" });
}

async function post(action, body = {}) {
  if (action !== "save" && unsaved.size) throw new Error(`Not saved yet. ${[...unsaved.values()].join("\n")}`);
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
    card.querySelector("[data-draft]").textContent = file.state === "missing" ? verb : `${verb} again`;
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

function drawRehearsals() {
  const all = state.rehearsals, { error } = state.files.rehearsals;
  shown = Math.min(shown, all.length + 1);
  const own = all[shown - 1] ?? { turns: [], next: state.opener };
  const show = (number) => ((shown = number), drawRehearsals());
  const take = (number, text) => element("button", { className: "small", ariaPressed: number === shown, onclick: () => show(number) }, text);
  Object.assign(byId("rehearsals").querySelector(".fault"), { textContent: error ?? "", hidden: !error });
  byId("takes").replaceChildren(...all.map((_, at) => take(at + 1, `${at + 1}`)), take(all.length + 1, "New"));
  const chat = byId("chat"), place = `${shown}:${own.turns.length}`, top = chat.scrollTop;
  chat.replaceChildren(...chatView(own.turns, (turn) => act("redo", { turn })));
  chat.scrollTop = chat.dataset.place === place ? top : chat.scrollHeight;
  chat.dataset.place = place;
  const notes = [own.error, own.ending && `Over: ${own.ending}.`, own.outdated && "The agent, the partner or a model has changed since this was played."];
  byId("ending").textContent = notes.filter(Boolean).join(" ");
  byId("next").textContent = `Next turn by the ${own.next}`;
  byId("typed").placeholder = `Type the ${own.next}'s turn`;
  const rows = state.results?.questions ?? [];
  for (const box of byId("checklist").querySelectorAll(".verdicts")) {
    const boxes = [...byId("checklist").querySelectorAll(".verdicts")].filter((other) => other.previousSibling.value.trim());
    const row = rows[boxes.indexOf(box)];
    box.replaceChildren(...(row ? verdictsView(row, shown, show) : []));
  }
  byId("notes").replaceChildren(...(state.results?.warnings ?? []).map((warning) => element("li", {}, warning)));
  byId("grade").disabled = !all.some((rehearsal) => rehearsal.turns.length);
}

function draw() {
  ["example", ...Object.keys(forms)].forEach(drawFile);
  byId("parts").hidden = !state.steps.includes("agent");
  const due = state.steps.filter(isDue).length;
  Object.assign(byId("draft-due"), { hidden: !due, textContent: `Draft ${due} ${due === 1 ? "step" : "steps"}` });
  drawRehearsals();
}

function choose(selection) {
  chosen = selection;
  byId("comment").hidden = !selection;
  byId("span").textContent = selection?.words ?? "";
  // The selection itself is lost as soon as the comment is typed.
  if (selection?.range) CSS.highlights?.set("span", new Highlight(selection.range));
  else CSS.highlights?.delete("span");
}

function act(action, more = {}, busy = "Saving") {
  return enqueue(() => post("turn", { action, rehearsal: shown, version: state.files.rehearsals.version, ...more }), busy);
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
byId("comment-cancel").onclick = () => choose(null);
byId("comment").onsubmit = async (event) => {
  event.preventDefault();
  const rewrite = { span: chosen.span, comment: byId("comment-text").value, version: drawn.example };
  if (await enqueue(() => post("rewrite", rewrite), "Rewriting")) byId("comment-text").value = "";
};

byId("next").onclick = () => act("next", {}, "Waiting for the model");
byId("typing").onsubmit = async (event) => {
  event.preventDefault();
  if (await act("say", { text: byId("typed").value })) byId("typed").value = "";
};
byId("grade").onclick = () => enqueue(() => post("grade"), "Grading");
byId("play").onclick = () =>
  enqueue(async () => {
    await post("play", { count: Number(byId("count").value) });
    draw();
    setBusy("Grading");
    await post("grade");
  }, "Rehearsing");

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
