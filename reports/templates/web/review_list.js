// The list of all verdicts. A row stays in its place when it is answered, until the next search.
import { byId, composing, element, showProblem } from "./base.js";
import { openEditor } from "./review_editor.js";
import { showCommands } from "./review_next.js";
import { checkpoints } from "./review_rows.js";
import { ask, keyOf, language, named, say, settings, yesOrNo } from "./review_text.js";

const SELECTS = ["system", "grammar_item", "rule", "who"];
const DECIDERS = ["checkers", "learned", "judge", "people", "overruled"];
const RATER = "rater:"; // before a name in the choice of who decided
const MOST_UNDOS = 200;
const TYPING_MS = 250;

const storageKey = `list ${settings.run}`;
const tab = JSON.parse(sessionStorage.getItem(storageKey)) ?? { filters: {}, steps: [] };
let rows = [];
let next = null;
let current = 0;
let typing = null;
let queue = Promise.resolve();
let waiting = 0;

const id = (row) => JSON.stringify(row.card.key);
const shownRows = () => [...byId("rows").querySelectorAll(".verdict")];
const status = (text) => byId("list-status").replaceChildren(text);

/** One after the other, so that keys pressed in a hurry are all saved, in their order. */
function inTurn(work) {
  waiting += 1;
  byId("list").ariaBusy = "true";
  queue = queue
    .then(work)
    .catch((error) => showProblem(error.message))
    .finally(() => {
      sessionStorage.setItem(storageKey, JSON.stringify({ ...tab, steps: tab.steps.slice(-MOST_UNDOS) }));
      byId("list").ariaBusy = String(--waiting > 0);
    });
  return queue;
}

export function showList(rater) {
  if (rater !== tab.rater) Object.assign(tab, { rater, steps: [] });
  followLink();
  byId("search").value = tab.filters.search ?? "";
  showCommands(rater);
  return filter({});
}

/** The address may end in an id, as in /#c019. */
function followLink() {
  if (!location.hash) return;
  tab.filters = { search: new URLSearchParams(`id=${location.hash.slice(1).replace(/[&+]/g, encodeURIComponent)}`).get("id") };
  history.replaceState(null, "", location.pathname + location.search);
}

async function fetchRows(details) {
  const { who = "", ...filters } = tab.filters;
  const query = { ...filters, ...(who.startsWith(RATER) ? { rater: who.slice(RATER.length) } : { who }) };
  const given = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
  const listed = await ask("verdicts", { rater: tab.rater, query: given, ...details });
  renderFilters(listed);
  return listed;
}

function filter(changes) {
  clearTimeout(typing);
  return inTurn(async () => {
    Object.assign(tab.filters, changes);
    ({ rows, next } = await fetchRows({}));
    current = 0;
    showProblem();
    render();
  });
}

const showMore = () =>
  inTurn(async () => {
    if (!next) return;
    const listed = await fetchRows({ after: next });
    const known = new Set(rows.map(id));
    rows = [...rows, ...listed.rows.filter((row) => !known.has(id(row)))];
    next = listed.next;
    render();
  });

/** Bring the rows of these checkpoints up to date; without any, all rows. */
async function refresh(keys) {
  const touched = (row) => keys?.some(([item, number]) => item === row.card.key[0] && number === row.card.key[1]) ?? true;
  const listed = await fetchRows({ keys: rows.filter(touched).map((row) => row.card.key) });
  const fresh = new Map(listed.rows.map((row) => [id(row), row]));
  rows = rows.map((row) => fresh.get(id(row)) ?? row);
  showProblem();
  render();
  await showCommands(tab.rater);
}

function render() {
  const hadFocus = byId("rows").contains(document.activeElement);
  byId("rows").replaceChildren(...checkpoints(rows, actions));
  byId("nothing").hidden = rows.length > 0;
  byId("more-rows").hidden = !next;
  byId("list-undo").disabled = tab.steps.length === 0;
  markCurrent();
  if (hadFocus) shownRows()[current]?.focus({ preventScroll: true });
}

function renderFilters({ counts, choices }) {
  const grammarItems = choices.grammar_items.map((name) => [name, named(name)]);
  const options = {
    system: [say("all_systems"), choices.systems.map((name) => [name, name])],
    grammar_item: [say("all_grammar_items"), grammarItems.sort((a, b) => a[1].localeCompare(b[1], language))],
    rule: [say("all_rules"), choices.rules.map((name) => [name, name])],
    who: [
      say("anyone"),
      [...DECIDERS.map((who) => [who, say(`by_${who}`)]), ...choices.raters.map((rater) => [RATER + rater, say("by_rater", { rater })])],
    ],
  };
  for (const [name, [all, each]] of Object.entries(options)) {
    byId(name).replaceChildren(...[["", all], ...each].map(([value, text]) => element("option", { value }, text)));
    Object.assign(byId(name), { value: tab.filters[name] ?? "", hidden: each.length < 2 && !tab.filters[name] });
  }
  const every = { ...counts, all: counts.no + counts.tie + counts.undecided + counts.yes };
  for (const button of byId("standings").querySelectorAll("[value]")) {
    const isChosen = button.value === (tab.filters.standing || "all");
    button.ariaPressed = String(isChosen);
    button.hidden = !isChosen && every[button.value] === 0 && !["all", "no", "yes"].includes(button.value);
    button.querySelector("b").textContent = every[button.value].toLocaleString(language);
  }
  byId("clear").hidden = !Object.values(tab.filters).some(Boolean);
}

function markCurrent() {
  shownRows().forEach((row, position) => row.classList.toggle("current", position === current));
}

async function move(by) {
  if (current + by >= rows.length && next) await showMore();
  current = Math.max(0, Math.min(rows.length - 1, current + by));
  markCurrent();
  const row = shownRows()[current];
  row?.focus({ preventScroll: true });
  // With its sentence, if it is the first of its checkpoint.
  if (row?.previousElementSibling.matches("header")) row.previousElementSibling.scrollIntoView({ block: "nearest" });
  row?.scrollIntoView({ block: "nearest" });
}

const overrule = (row, keys, verdict) =>
  inTurn(async () => {
    const answers = await ask("overrule", { rater: tab.rater, keys, verdict }).catch((error) => {
      throw new Error(say("not_saved") + error.message);
    });
    tab.steps.push({ action: "revert", sent: { rater: tab.rater, answers }, keys });
    await refresh(keys);
    const values = { label: row.card.label, count: keys[0] === row.card.key ? row.systems.length : keys.length };
    status(verdict === null ? say("taken_back", values) : say("said", { ...values, verdict: say(yesOrNo(verdict)) }));
  });

const actions = {
  answer: (row, verdict) => overrule(row, [row.card.key], verdict),
  repeat: (row) => row.card.said.verdict !== null && row.twins.length > 0 && overrule(row, row.twins, row.card.said.verdict),
  async mend(row) {
    const selected = String(getSelection()).trim();
    const words = row.card.key[2].includes(selected) ? selected : "";
    if (!(await openEditor({ rater: tab.rater, label: row.card.label, text: row.card.key[2], words }))) return;
    await inTurn(() => refresh().then(() => status(say("saved_checker"))));
  },
  drop: (row) =>
    inTurn(async () => {
      const [checkpoint, dropped] = [row.card.key.slice(0, 2), row.standing !== "dropped"];
      await ask("drop", { checkpoint, dropped });
      tab.steps.push({ action: "drop", sent: { checkpoint, dropped: !dropped }, keys: [checkpoint] });
      await refresh([checkpoint]);
      status(say(dropped ? "was_dropped" : "was_put_back", { label: row.card.label }));
    }),
};

const undo = () =>
  inTurn(async () => {
    if (tab.steps.length === 0) return;
    const { action, sent, keys } = tab.steps.at(-1);
    await ask(action, sent);
    tab.steps.pop();
    await refresh(keys);
    status(say("undone"));
    const position = rows.findIndex((row) => keys[0].every((part, at) => part === row.card.key[at]));
    if (position >= 0) move(position - current);
  });

/** A row with repeats keeps the cursor, so that A can follow. */
function answerAndMove(row, verdict) {
  actions.answer(row, verdict);
  if (row.twins.length === 0 || row.card.said.verdict === verdict) move(1);
}

const ON_A_ROW = {
  y: (row) => answerAndMove(row, true),
  n: (row) => answerAndMove(row, false),
  Backspace: (row) => row.card.said.verdict !== null && actions.answer(row, null),
  a: actions.repeat,
  e: actions.mend,
  d: actions.drop,
};
const MOVES = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };

document.addEventListener("keydown", (event) => {
  if (byId("list").hidden || byId("editor").open || event.target.matches?.("input, select")) return;
  const key = keyOf(event);
  if (Object.hasOwn(MOVES, key)) move(MOVES[key]);
  else if (event.repeat) return;
  else if (Object.hasOwn(ON_A_ROW, key) && rows[current]) ON_A_ROW[key](rows[current]);
  else if (key === "u") undo();
  else if (key === "/") byId("search").select();
  else return;
  event.preventDefault();
});

const search = () => filter({ search: byId("search").value });

for (const kind of ["input", "compositionend"]) {
  byId("search").addEventListener(kind, (event) => {
    clearTimeout(typing);
    if (!event.isComposing) typing = setTimeout(search, TYPING_MS);
  });
}
byId("search").onkeydown = (event) => {
  if (!composing(event) && ["Enter", "ArrowDown"].includes(event.key)) search().then(() => move(0));
};
for (const select of SELECTS.map(byId)) {
  let byPointer = false; // then the keys go back to the rows; on the keyboard, the arrows may still be choosing
  select.onpointerdown = select.onkeydown = (event) => (byPointer = event.type === "pointerdown");
  select.onchange = () => filter({ [select.id]: select.value }).then(() => byPointer && select.blur());
}
for (const button of byId("standings").querySelectorAll("[value]")) {
  button.onclick = () => filter({ standing: button.value === "all" ? "" : button.value });
}
byId("clear").onclick = () => {
  byId("search").value = "";
  tab.filters = {};
  filter({});
};
byId("more-rows").onclick = showMore;
byId("list-undo").onclick = undo;
byId("rows").addEventListener("mousedown", (event) => {
  // A button takes neither the focus nor the selection, which Mend passes on.
  if (event.target.closest("button")) event.preventDefault();
  const row = event.target.closest(".verdict");
  if (!row) return;
  current = shownRows().indexOf(row);
  markCurrent();
});
addEventListener("hashchange", () => !byId("list").hidden && showList(tab.rater));
