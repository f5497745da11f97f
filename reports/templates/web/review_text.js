// The parts that both the review page and its checker editor show.
import { byId, element } from "./base.js";

export const settings = byId("review").dataset;

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const badge = (verdict) => element("span", { className: `badge ${verdict}` }, verdict);

/** Text that the server cut into pieces, each with whether it is marked. */
export const marked = (pieces) => pieces.map(([text, mark]) => (mark ? element("mark", {}, text) : text));

export const target = (tag, ...children) => element(tag, { className: "text", lang: settings.target }, ...children);

/** What stays the same for every translation of a checkpoint. Ratings are given without its question. */
export function sentence(card, withQuestion) {
  const line = (text, lang) => element("p", { className: "text", lang: lang ?? "" }, text);
  const part = (title, lines) =>
    lines.length > 0 && element("div", { className: `part ${title.toLowerCase()}` }, element("h2", {}, title), ...lines);
  const topic = [...new Set([card.category, card.grammar_item])].filter(Boolean);
  const questions = card.questions.map((question) => line(question.text, question.language));
  if (questions.length === 0) {
    const what = topic.length > 0 ? `“${topic.at(-1)}”` : "the point under test";
    questions.push(line(`Is ${what} handled correctly?`, "en"), line("Ignore errors in anything else.", "en"));
  }
  return [
    element(
      "div",
      { className: "row topic quiet" },
      element("span", { className: "text" }, withQuestion ? topic.join(" › ") : ""),
      element("span", { className: "push text" }, card.label),
      card.sealed && element("span", { className: "badge", title: "Keep it from the systems' makers" }, "sealed"),
    ),
    part("Context", card.context ? [line(card.context)] : []),
    part("Source", card.source ? [line(card.source, settings.source)] : []),
    part("Reference", card.references.map((text) => target("p", text))),
    withQuestion && part("Question", questions),
  ].filter(Boolean);
}
