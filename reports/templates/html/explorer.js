// The sentence viewer's filters. A run's data is read when it is first opened, and only a page of it is drawn.

const PAGE = 25;
const explorer = document.getElementById("explorer");
const field = Object.fromEntries([...explorer.querySelectorAll("[name]")].map((input) => [input.name, input]));
const list = explorer.querySelector(".list"), further = explorer.querySelector(".further");
const loaded = new Map();
let data, found, view;

const folded = (text) => text.normalize("NFKC").toLowerCase();

// What each choice of "Show" asks of a checkpoint's verdicts, or of a dialogue.
const VERDICT_TESTS = {
  yes: (verdict) => verdict.answer === "yes",
  no: (verdict) => verdict.answer === "no",
  undecided: (verdict) => verdict.answer === "undecided",
  overruled: (verdict) => verdict.overruled,
};
const DIALOGUE_TESTS = {
  wrong: (dialogue) => dialogue.outcome === "no",
  asked: (dialogue) => dialogue.asked,
  guessed: (dialogue) => dialogue.guessed,
  deviated: (dialogue) => dialogue.deviation,
  error: (dialogue) => dialogue.error,
};

function load(run) {
  if (!loaded.has(run)) {
    const read = JSON.parse(document.getElementById(`data-${run}`).textContent);
    read.repeated = read.items.some((item) => item.dialogues?.some((dialogue) => dialogue.repeat > 1));
    loaded.set(run, read);
  }
  return loaded.get(run);
}

// A choice's value is its category and its grammar item; a whole category has no item.
function groupChoices() {
  const categories = new Map([[null, []]]);
  for (const [name, category] of data.groups) categories.set(category, [...(categories.get(category) ?? []), name]);
  const choice = (label, ...value) => new Option(label, JSON.stringify(value));
  return [...categories].flatMap(([category, names]) => {
    const choices = names.map((name) => choice(name, category, name));
    if (category === null) return choices;
    return [element("optgroup", { label: category }, choice(say("whole", { category }), category, null), ...choices)];
  });
}

function offer() {
  const has = (key) => data.items.some((item) => item[key]);
  field.group.replaceChildren(new Option(words.all, ""), ...groupChoices());
  field.system.replaceChildren(new Option(words.all, ""), ...data.systems.map((name, n) => new Option(name, n)));
  field.group.parentElement.hidden = !data.groups.length;
  field.system.parentElement.hidden = data.systems.length < 2;
  field.differences.parentElement.hidden = !has("references");
  const offered = { "": true, differ: data.systems.length > 1, passed: has("passed") };
  for (const name of Object.keys(VERDICT_TESTS)) offered[name] = data.groups.length;
  for (const name of Object.keys(DIALOGUE_TESTS)) offered[name] = has("dialogues");
  if (data.routine) offered.yes = false;
  offered.overruled = data.verdicts.some((verdict) => verdict[2]);
  for (const option of field.show.options) option.hidden = option.disabled = !offered[option.value];
}

function searcher(query) {
  if (query.startsWith("id:")) return (item) => item.id.trim() === query.slice(3).trim();
  const terms = folded(query).split(/\s+/).filter(Boolean);
  const textOf = (item) => {
    const questions = (item.checks ?? []).map((check) => data.questions[check[1]][0]);
    const turns = (item.dialogues ?? []).flatMap((dialogue) => dialogue.turns.map((turn) => turn[2]));
    return folded([item.id, item.source, item.references, item.texts, questions, turns].flat().join("\n"));
  };
  return (item) => terms.every((term) => (item.text ??= textOf(item)).includes(term));
}

function matches() {
  const [category, name] = JSON.parse(field.group.value || "[]"), show = field.show.value;
  const inGroup = data.groups.map((group) => group[1] === category && (name === null || group[0] === name));
  const everyone = [...data.systems.keys()], systems = view.system === null ? everyone : [view.system];
  const answers = (check, of) => of.map((system) => verdictOf(data, check, system).answer);
  const fits = (check) =>
    (!field.group.value || inGroup[check[0]]) &&
    (!VERDICT_TESTS[show] || systems.some((system) => VERDICT_TESTS[show](verdictOf(data, check, system)))) &&
    (show !== "differ" || ["yes", "no"].every((answer) => answers(check, everyone).includes(answer)));
  // For one system, what it got wrong comes first.
  const ofSystem = (check) => (check && view.system !== null ? ["no", "undecided", "yes"].indexOf(answers(check, systems)[0]) : 3);
  // Among failures, a check's last number is its place in the list of the worst.
  const urgency = show === "no" ? (check) => check?.[3] : ofSystem;
  const rows = [];
  for (const item of data.items.filter(searcher(field.search.value.trim()))) {
    const checks = (item.checks ?? []).filter(fits).sort((a, b) => urgency(a) - urgency(b));
    const needsChecks = field.group.value || VERDICT_TESTS[show];
    if (item.checks ? !checks.length : needsChecks || (show === "differ" && item.texts.length < 2)) continue;
    if (show === "passed" && !item.passed) continue;
    if (DIALOGUE_TESTS[show] && !item.dialogues?.some((one) => systems.includes(one.system) && view.wanted(one))) continue;
    rows.push({ item, checks, urgency: urgency(checks[0]) });
  }
  return rows.sort((a, b) => a.urgency - b.urgency);
}

function drawMore() {
  const cards = found.slice(list.children.length, list.children.length + PAGE);
  const drawn = cards.map(({ item, checks }) => sentence(data, item, checks, view));
  list.append(...drawn);
  further.hidden = list.children.length >= found.length;
  return drawn[0];
}

function refresh() {
  const system = field.system.value === "" ? null : Number(field.system.value);
  const differences = field.differences.parentElement.hidden ? "off" : field.differences.value;
  view = { system, differences, wanted: DIALOGUE_TESTS[field.show.value] };
  found = matches();
  const title = [field.group.value ? field.group.selectedOptions[0].text : words.title, data.systems[system]];
  explorer.querySelector("h2").textContent = title.filter(Boolean).join(" · ");
  const count = say("count", { found: found.length, all: data.items.length });
  const absent = [data.sealed && words.sealed, data.omitted && say("omitted", { n: data.omitted })];
  explorer.querySelector("[role=status]").textContent = [count, ...absent].filter(Boolean).join(" · ");
  const needed = { checks: data.groups.length, added: differences !== "off", missing: differences === "both" };
  for (const key of explorer.querySelectorAll("[data-needs]")) key.hidden = !needed[key.dataset.needs];
  list.replaceChildren();
  drawMore();
  explorer.querySelector(".nothing").hidden = found.length > 0;
  list.parentElement.scrollTop = 0;
}

function explore(button) {
  const asked = button.dataset;
  data = load(asked.run);
  offer();
  if ("item" in asked || "category" in asked) {
    const value = JSON.stringify([asked.category ?? null, asked.item ?? null]);
    // A grammar item that is wholly sealed or left out has a cell, but no sentences.
    if (![...field.group.options].some((option) => option.value === value)) {
      field.group.add(new Option(asked.item ?? asked.category, value));
    }
    field.group.value = value;
  }
  field.system.value = asked.system ?? "";
  field.show.value = asked.show ?? "";
  field.search.value = (asked.search ?? "").replace(/\s/g, " ");
  refresh();
  explorer.showModal();
}

explorer.querySelector(".filters").addEventListener("input", refresh);
explorer.querySelector(".close").addEventListener("click", () => explorer.close());
// Only a press on the backdrop reaches the dialog itself.
explorer.addEventListener("pointerdown", (event) => event.target === explorer && explorer.close());
further.addEventListener("click", () => drawMore().focus());
