// The review page: one translation at a time, answered by keys.
import { byId, call, element, forgetTyped, keepTyped, showProblem } from "./base.js";
import { leftOpen, openEditor } from "./review_editor.js";
import { badge, counted, marked, sentence, settings, target } from "./review_text.js";

const SCALES = ["adequacy", "fluency"];
const LONG_BYTES = 300; // in UTF-8, which follows the width of a text better than its length does
const MOST_UNDOS = 200;
const FINISHED = {
  undecided: ["Nothing is left undecided for you", "The random sample shows how far the checkers can be trusted."],
  sample: ["Nothing is left to sample", "You have judged every translation that the checkers decided."],
  ratings: ["Nothing is left to rate", "You have rated every translation."],
};

// Kept by the tab, so that a reload loses no undo and two tabs can be two raters.
const storageKey = `review ${settings.run} ${settings.rater}`;
const tab = JSON.parse(sessionStorage.getItem(storageKey)) ?? {
  rater: settings.rater,
  mode: settings.mode,
  alsoRate: Boolean(settings.ratings),
  steps: [],
};
let view = null;
let ratings = {}; // given to the card in view, and saved with its answer
let busy = false;

const buttons = (selector) => [...document.querySelectorAll(selector)];
const rating = () => Boolean(view?.card) && (tab.alsoRate || tab.mode === "ratings");
const nextScale = () => SCALES.find((name) => !(name in ratings));
const remember = () => sessionStorage.setItem(storageKey, JSON.stringify(tab));

/** Nothing on the page changes until the server has answered, and so has saved. Keys pressed meanwhile are dropped. */
async function send(action, details = {}, then = () => {}) {
  if (busy) return;
  busy = true;
  byId("review").ariaBusy = "true";
  try {
    const sent = { rater: tab.rater, mode: tab.mode, ...details };
    view = await call(`/review/${action}`, sent);
    ratings = {};
    then();
    Object.assign(tab, { rater: view.rater, mode: sent.mode, steps: tab.steps.slice(-MOST_UNDOS) });
    remember();
    showProblem();
    render();
  } catch (error) {
    const lost = action === "answer" ? "This answer may not be saved; give it again. " : "";
    const port = error.offline ? ` With --port ${location.port}, this page carries on where it is.` : "";
    showProblem(lost + error.message + port);
    if (tab.mode === "ratings") delete ratings.fluency;
    if (view) renderScales();
    else askName(); // or there would be nothing on the page to try again with
  } finally {
    busy = false;
    byId("review").ariaBusy = "false";
  }
}

function step(action, verdict) {
  const { key, said, label } = view.card;
  const given = action === "answer" && rating() ? { ...ratings } : {};
  const taken = { action, mode: tab.mode, key, said, label, verdict, ratings: given };
  send(action, { key, verdict, ratings: given }, () => tab.steps.push(taken));
}

function undo() {
  const { action, mode, key, said } = tab.steps.at(-1);
  send(action === "skip" ? "again" : "restore", { mode, key, ...said }, () => tab.steps.pop());
}

function rate(name, value) {
  if (busy) return;
  ratings[name] = value;
  renderScales();
  if (tab.mode === "ratings" && !nextScale()) step("answer");
}

function render() {
  const { card } = view;
  for (const id of ["modes", "rater", "work"]) byId(id).hidden = false;
  byId("welcome").hidden = true;
  byId("rater").textContent = view.rater;
  byId("others").textContent = view.others.length > 0 ? `Also judging: ${view.others.join(", ")}` : "";
  for (const button of buttons("#modes button")) button.ariaPressed = String(button.dataset.mode === tab.mode);
  byId("card").hidden = !card;
  byId("finished").hidden = Boolean(card);
  if (card) renderCard(card);
  else renderFinished();
  renderProgress();
  renderControls();
  renderAside(card?.hints);
}

function renderCard({ key, label, hints }) {
  const same = byId("sentence").dataset.label === `${tab.mode} ${label}`;
  if (!same) {
    byId("sentence").replaceChildren(...sentence(view.card, tab.mode !== "ratings"));
    byId("sentence").dataset.label = `${tab.mode} ${label}`;
    byId("card").classList.toggle("long", [view.card.source, key[2]].some((text) => new Blob([text]).size > LONG_BYTES));
    scrollTo(0, 0);
  }
  const notes = [same && "same source", hints?.more > 0 && `${hints.more} more to come`];
  byId("more").textContent = notes.filter(Boolean).join(" · ");
  byId("translation").lang = settings.target;
  byId("translation").replaceChildren(...(key[2] ? marked(hints?.pieces ?? [[key[2], false]]) : []));
}

function renderFinished() {
  const skipped = [`Only ${counted(view.skipped, "skipped translation")} left`, "Another rater may know the answer."];
  const [title, text] = view.skipped > 0 ? skipped : FINISHED[tab.mode];
  byId("finished-title").textContent = title;
  byId("finished-text").textContent = `${text} Your answers are saved. Stop mteval in the terminal to see what comes next.`;
  byId("unskip").hidden = view.skipped === 0;
}

function renderProgress() {
  const { done, left, skipped, undecided, verdicts } = view;
  const counts = [[done, "answered"], [left, "to go"], ...(skipped > 0 ? [[skipped, "skipped"]] : [])];
  byId("count").textContent = counts.map(([number, what]) => `${number.toLocaleString("en")} ${what}`).join(" · ");
  byId("effect").textContent =
    tab.mode === "undecided" ? `${undecided.toLocaleString("en")} of ${counted(verdicts, "verdict")} undecided` : "";
  const all = done + left + skipped;
  Object.assign(byId("bar"), { max: all || 1, value: all ? done : 1 });
}

function renderControls() {
  for (const id of ["yes", "no", "skip", "rate"]) {
    byId(id).disabled = !view.card;
    byId(id).hidden = id !== "skip" && tab.mode === "ratings";
  }
  byId("rate").ariaPressed = String(tab.alsoRate);
  renderScales();
  const last = tab.steps.at(-1);
  byId("undo").disabled = !last;
  byId("last").replaceChildren();
  if (!last) return;
  const given = Object.entries(last.ratings).map((pair) => element("span", { className: "badge" }, pair.join(" ")));
  byId("last").append(
    last.action === "skip" ? "Skipped" : "Saved",
    ...(last.verdict === undefined ? [] : [badge(last.verdict ? "yes" : "no")]),
    ...given,
    target("bdi", last.key[2]),
  );
}

function renderScales() {
  byId("scales").hidden = !rating();
  for (const scale of buttons(".scale")) {
    const name = scale.dataset.scale;
    const value = ratings[name] ?? view.card?.said.ratings[name];
    scale.classList.toggle("next", name === nextScale());
    for (const button of scale.querySelectorAll("button")) button.ariaPressed = String(Number(button.value) === value);
  }
}

function renderAside(hints) {
  const precedents = hints?.precedents ?? [];
  byId("judged").hidden = precedents.length === 0;
  byId("precedents").replaceChildren(
    ...precedents.map(({ pieces, verdict }) => element("li", {}, badge(verdict ? "yes" : "no"), target("span", ...marked(pieces)))),
  );
  byId("guide").hidden = tab.mode !== "ratings";
  byId("checker").hidden = tab.mode === "ratings";
  byId("edit").disabled = tab.mode === "ratings";
  byId("edit-what").textContent = hints ? "Edit" : "Edit by id";
  byId("edit-last").disabled = tab.mode === "ratings" || tab.steps.at(-1)?.verdict === undefined;
  const sides = [["Must match", hints?.checker.match], ["Must not match", hints?.checker.reject]].filter(([, text]) => text);
  byId("patterns").replaceChildren(
    ...sides.flatMap(([side, text]) => [element("dt", {}, side), element("dd", {}, element("code", {}, text))]),
    ...(hints && sides.length === 0 ? [element("dt", {}, "It has no pattern yet.")] : []),
  );
  byId("agreement").hidden = !view.kappa;
  if (view.kappa) byId("kappa").replaceChildren(...agreement(view.kappa));
}

function agreement({ answers, agreement, kappa, interval }) {
  if (answers === 0) return ["The first figures come after ten answers."];
  const agreed = `${Math.round(agreement * 100)}% agreement in ${counted(answers, "answer")}.`;
  if (kappa === null) return [`${agreed} Kappa needs both a yes and a no.`];
  const range = interval.map((end) => end.toFixed(2)).join(" to ");
  return [element("strong", {}, `Kappa ${kappa.toFixed(2)}`), ` 95% interval ${range}. ${agreed}`];
}

/** Without a label, the editor asks for an id. */
async function edit(label, text) {
  if (busy || !(await openEditor(label, text))) return;
  await send("view");
  byId("last").replaceChildren("Saved the checker.");
}

const editOf = (cardOrStep) => edit(cardOrStep?.label, cardOrStep?.key[2]);

function askName() {
  for (const id of ["modes", "rater", "work"]) byId(id).hidden = true;
  byId("welcome").hidden = false;
  byId("name").value = tab.rater;
  keepTyped(byId("name"), `name ${settings.run}`);
  byId("name").select();
  byId("name").focus();
}

/** The letter or digit meant, also where an input method or another alphabet is switched on. */
function keyOf(event) {
  if (/^[a-z0-9]$/i.test(event.key)) return event.key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() ?? event.key;
}

document.addEventListener("keydown", (event) => {
  if (byId("work").hidden || byId("editor").open || event.repeat || event.altKey) return;
  let key = keyOf(event);
  if (event.ctrlKey || event.metaKey) key = key === "z" && !event.shiftKey ? "u" : "";
  const button = buttons("[data-key]").find((candidate) => candidate.dataset.key === key);
  if (button) {
    if (!button.hidden) button.click();
  } else if (rating() && /^[1-5]$/.test(key)) {
    if (!nextScale() && !busy) ratings = {}; // a third digit starts again
    rate(nextScale(), Number(key));
  } else if (rating() && key === "Backspace" && !busy) {
    delete ratings[SCALES.findLast((name) => name in ratings)];
    renderScales();
  } else return;
  event.preventDefault();
});

// A button that was clicked must not keep the focus, or the space bar would answer for the next card.
// Nor may the second click of a double click, which lands on a card that was never read.
byId("work").addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
const once = (work) => (event) => event.detail < 2 && work();

byId("yes").onclick = once(() => step("answer", true));
byId("no").onclick = once(() => step("answer", false));
byId("skip").onclick = once(() => step("skip"));
byId("undo").onclick = undo;
byId("unskip").onclick = () => send("unskip");
byId("rater").onclick = askName;
byId("rate").onclick = () => {
  tab.alsoRate = !tab.alsoRate;
  remember();
  renderControls();
};
// In the sample, the checker of the card in view would give its verdict away.
byId("edit").onclick = () => editOf(view.card?.hints && view.card);
byId("edit-last").onclick = () => editOf(tab.steps.at(-1));
for (const button of buttons("#modes button")) button.onclick = () => send("view", { mode: button.dataset.mode });
for (const button of buttons(".scale button")) {
  button.onclick = once(() => rate(button.parentElement.dataset.scale, Number(button.value)));
}
byId("welcome").onsubmit = (event) => {
  event.preventDefault();
  send("view", { rater: byId("name").value }, () => {
    if (view.rater !== tab.rater) tab.steps = [];
    forgetTyped(byId("name"));
  });
};

if (tab.rater) await send("view");
else askName();
if (leftOpen()) edit(...leftOpen());
