// The rows of the list: each checkpoint with its sentence, and under it its translations.
import { element } from "./base.js";
import { badge, marked, once, originals, questions, say, sealedBadge, target, topics, yesOrNo } from "./review_text.js";

const button = (className, onclick, properties, ...children) =>
  element("button", { className, onclick: once(onclick), ...properties }, ...children);

/** `actions` has answer, repeat, mend and drop, each given the row. */
export function checkpoints(rows, actions) {
  const groups = [];
  for (const row of rows) {
    if (groups.at(-1)?.[0].card.label !== row.card.label) groups.push([]);
    groups.at(-1).push(row);
  }
  return groups.map((group) =>
    element("section", { className: "checkpoint card" }, head(group[0], actions), ...group.map((row) => verdict(row, actions))),
  );
}

function head(row, actions) {
  const { card } = row;
  const isDropped = row.standing === "dropped";
  return element(
    "header",
    {},
    element(
      "div",
      { className: "row topic" },
      element("strong", { className: "text" }, card.label),
      element("span", { className: "text quiet" }, topics(card).join(" › ")),
      sealedBadge(card),
      button("plain push drop", () => actions.drop(row), { title: say("drop_hint") }, say(isDropped ? "put_back" : "drop")),
    ),
    element("div", { className: "question" }, questions(card)[0]),
    element("div", { className: "originals" }, ...originals(card, row.references)),
  );
}

function verdict(row, actions) {
  const mine = row.card.said.verdict;
  const answer = (passed) =>
    button(
      `answer-${yesOrNo(passed)}`,
      () => actions.answer(row, mine === passed ? null : passed),
      { ariaPressed: String(mine === passed), title: mine === passed ? say("take_back_hint") : "" },
      say(`answer_${yesOrNo(passed)}`),
    );
  const twins = [say("twins", { count: row.twins.length }), " ", element("kbd", {}, "A")];
  const translation = target("p", ...marked(row.pieces));
  translation.dataset.empty = say("empty");
  return element(
    "div",
    { className: `verdict is-${row.standing} checked-${row.automatic}`, tabIndex: -1 },
    element("div", { className: "standing" }, badge(row.standing)),
    element(
      "div",
      { className: "found" },
      translation,
      element("div", { className: "reason text" }, reason(row)),
      element(
        "div",
        { className: "row quiet" },
        element("span", { className: "systems text" }, row.systems.join(say("comma"))),
        ...row.votes.map(vote),
        row.standing === "tie" && element("span", {}, say("tie_note")),
        mine !== null && row.twins.length > 0 && button("twins", () => actions.repeat(row), {}, ...twins),
      ),
    ),
    element(
      "div",
      { className: "row actions" },
      answer(true),
      answer(false),
      button("mend", () => actions.mend(row), { title: say("mend_hint") }, say("mend")),
    ),
  );
}

const vote = ([rater, passed]) =>
  element("span", { className: `badge ${yesOrNo(passed)}` }, say("vote", { rater, verdict: say(yesOrNo(passed)) }));

function reason({ standing, automatic, automatic_by, reason }) {
  const words = ["learned", "judge"].includes(automatic_by) ? `${say(`by_${automatic_by}`)}: ${reason}` : reason;
  return standing === automatic ? words : say("checker_says", { verdict: say(automatic), reason: words });
}
