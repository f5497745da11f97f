// The review page: who is judging and in which mode, and the modes that ask about one translation at a time.
import { byId, element, forgetTyped, keepTyped, showProblem } from "./base.js";
import { leftOpen, openEditor } from "./review_editor.js";
import { showList } from "./review_list.js";
import { showCommands } from "./review_next.js";
import { ask, badge, keyOf, marked, once, say, sentence, settings, target, yesOrNo } from "./review_text.js";

const SCALES = ["adequacy", "fluency"];
const LONG_BYTES = 300; // in UTF-8, which follows the width of a text better than its length does
const MOST_UNDOS = 200;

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
    view = await ask(action, sent);
    ratings = {};
    then();
    Object.assign(tab, { rater: view.rater, mode: sent.mode, steps: tab.steps.slice(-MOST_UNDOS) });
    remember();
    showProblem();
    await render();
  } catch (error) {
    showProblem((action === "answer" ? say("not_saved") : "") + error.message);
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

async function render() {
  const { card } = view;
  for (const id of ["modes", "rater"]) byId(id).hidden = false;
  byId("welcome").hidden = byId("next").hidden = true;
  byId("work").hidden = tab.mode === "list";
  byId("list").hidden = tab.mode !== "list";
  byId("rater").textContent = view.rater;
  byId("others").textContent = view.others.length > 0 ? say("others", { names: view.others.join(say("comma")) }) : "";
  for (const button of buttons("#modes [data-mode]")) button.ariaPressed = String(button.dataset.mode === tab.mode);
  if (tab.mode === "list") return showList(view.rater);
  byId("card").hidden = !card;
  byId("finished").hidden = Boolean(card);
  if (card) renderCard(card);
  else renderFinished();
  renderProgress();
  renderControls();
  renderAside(card?.hints);
  if (!card) await showCommands(view.rater);
}

function renderCard({ key, label, hints }) {
  const same = byId("sentence").dataset.label === `${tab.mode} ${label}`;
  if (!same) {
    byId("sentence").replaceChildren(...sentence(view.card, tab.mode !== "ratings"));
    byId("sentence").dataset.label = `${tab.mode} ${label}`;
    byId("card").classList.toggle("long", [view.card.source, key[2]].some((text) => new Blob([text]).size > LONG_BYTES));
    scrollTo(0, 0);
  }
  const notes = [same && say("same_source"), hints?.more > 0 && say("more_to_come", { count: hints.more })];
  byId("more").textContent = notes.filter(Boolean).join(" · ");
  byId("translation").lang = settings.target;
  byId("translation").replaceChildren(...(key[2] ? marked(hints?.pieces ?? [[key[2], false]]) : []));
}

function renderFinished() {
  const ending = view.skipped > 0 ? "only_skipped" : `${tab.mode}_done`;
  byId("finished-title").textContent = say(ending, { count: view.skipped });
  byId("finished-text").textContent = say(`${ending}_text`);
  byId("unskip").hidden = view.skipped === 0;
}

function renderProgress() {
  const { done, left, skipped, undecided, verdicts } = view;
  const counts = [[done, "answered"], [left, "to_go"], ...(skipped > 0 ? [[skipped, "skipped_count"]] : [])];
  byId("count").textContent = counts.map(([count, what]) => say(what, { count })).join(" · ");
  byId("effect").textContent = tab.mode === "undecided" ? say("effect", { undecided, count: verdicts }) : "";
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
  const given = Object.entries(last.ratings).map(([name, value]) => element("span", { className: "badge" }, `${say(name)} ${value}`));
  byId("last").append(
    say(last.action === "skip" ? "skipped" : "saved"),
    ...(last.verdict === undefined ? [] : [badge(yesOrNo(last.verdict))]),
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
    ...precedents.map(({ pieces, verdict }) => element("li", {}, badge(yesOrNo(verdict)), target("span", ...marked(pieces)))),
  );
  byId("guide").hidden = tab.mode !== "ratings";
  byId("checker").hidden = tab.mode === "ratings";
  byId("edit").disabled = tab.mode === "ratings";
  byId("edit-what").textContent = say(hints ? "edit" : "edit_by_id");
  byId("edit-last").disabled = tab.mode === "ratings" || tab.steps.at(-1)?.verdict === undefined;
  byId("patterns").textContent = hints?.described ?? "";
  Object.assign(byId("seen"), { textContent: say("seen", { count: view.seen }), hidden: view.seen === 0 });
  byId("agreement").hidden = !view.kappa;
  if (view.kappa) byId("kappa").replaceChildren(...agreement(view.kappa));
}

function agreement({ answers, agreement, kappa, interval }) {
  if (answers === 0) return [say("kappa_later")];
  const agreed = say("agreed", { percent: Math.round(agreement * 100), count: answers });
  if (kappa === null) return [`${agreed} ${say("kappa_needs")}`];
  const [low, high] = interval.map((end) => end.toFixed(2));
  return [element("strong", {}, say("kappa", { kappa: kappa.toFixed(2) })), ` ${say("interval", { low, high })} ${agreed}`];
}

/** Without a label, the editor asks for an id. */
async function edit(label, text) {
  if (busy) return;
  const saved = await openEditor({ rater: tab.rater, label, text });
  // The editor may have shown the verdict on the sample's next card.
  if (saved || tab.mode === "sample") await send("view");
  if (saved) byId("last").replaceChildren(say("saved_checker"));
}

const editOf = (cardOrStep) => edit(cardOrStep?.label, cardOrStep?.key[2]);

function askName() {
  for (const id of ["modes", "rater", "work", "list", "next"]) byId(id).hidden = true;
  byId("welcome").hidden = false;
  byId("name").value = tab.rater;
  keepTyped(byId("name"), `name ${settings.run}`);
  byId("name").select();
  byId("name").focus();
}

document.addEventListener("keydown", (event) => {
  if (byId("work").hidden || byId("editor").open || event.repeat || event.target.matches?.("select")) return;
  const key = keyOf(event);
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
byId("work").addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());

byId("yes").onclick = once(() => step("answer", true));
byId("no").onclick = once(() => step("answer", false));
byId("skip").onclick = once(() => step("skip"));
byId("undo").onclick = undo;
byId("unskip").onclick = () => send("unskip");
byId("rater").onclick = askName;
byId("finish").onclick = () => showCommands(tab.rater).then(() => byId("next").scrollIntoView());
byId("language").onchange = () => location.assign(`?language=${byId("language").value}`);
byId("rate").onclick = () => {
  tab.alsoRate = !tab.alsoRate;
  remember();
  renderControls();
};
// In the sample, the checker of the card in view would give its verdict away.
byId("edit").onclick = () => editOf(view.card?.hints && view.card);
byId("edit-last").onclick = () => editOf(tab.steps.at(-1));
for (const button of buttons("#modes [data-mode]")) button.onclick = () => send("view", { mode: button.dataset.mode });
for (const button of buttons(".scale button")) {
  button.onclick = once(() => rate(button.parentElement.dataset.scale, Number(button.value)));
}
byId("welcome").onsubmit = (event) => {
  event.preventDefault();
  send("view", { rater: byId("name").value, mode: event.submitter?.value || tab.mode }, () => {
    if (view.rater !== tab.rater) tab.steps = [];
    forgetTyped(byId("name"));
  });
};

if (location.hash && buttons("#modes [data-mode=list]").length > 0) tab.mode = "list"; // a link to an id
if (tab.rater) await send("view");
else askName();
if (leftOpen()) edit(...leftOpen());
