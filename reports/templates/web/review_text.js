// The words and the parts that the review page's cards, list and editor share.
import { byId, call, element } from "./base.js";

export const settings = byId("review").dataset;
export const language = document.documentElement.lang;
const WORDS = JSON.parse(settings.words);
const NAMES = new Map(Object.entries(JSON.parse(settings.names)));

/** A text of messages/review_page.toml. `{count:,}` groups the digits, and `{count:answer}` adds that English noun. */
export function say(key, values = {}) {
  return WORDS[key].replace(/\{(\w+)(?::([^}]+))?\}/g, (_, name, noun) => {
    const value = values[name];
    if (!noun) return value;
    return value.toLocaleString(language) + (noun === "," ? "" : ` ${noun}${value === 1 ? "" : "s"}`);
  });
}

/** A grammar item or a category, in the page's language if it comes with mteval. */
export const named = (name) => NAMES.get(name) ?? name;

export async function ask(action, body) {
  try {
    return await call(`/review/${action}`, body);
  } catch (error) {
    throw error.offline ? new Error(say("offline", { port: location.port })) : error;
  }
}

export const yesOrNo = (passed) => (passed ? "yes" : "no");

export const badge = (verdict) => element("span", { className: `badge ${verdict}` }, say(verdict));

/** Text that the server cut into pieces, each with whether it is marked. */
export const marked = (pieces) => pieces.map(([text, mark]) => (mark ? element("mark", {}, text) : text));

export const target = (tag, ...children) => element(tag, { className: "text", lang: settings.target }, ...children);

export const topics = (card) => [...new Set([card.category, card.grammar_item].filter(Boolean).map(named))];

export const sealedBadge = (card) =>
  card.sealed && element("span", { className: "badge", title: say("sealed_hint") }, say("sealed"));

const line = (text, lang) => element("p", { className: "text", lang: lang ?? "" }, text);

const part = (name, lines) =>
  lines.length > 0 && element("div", { className: `part ${name}` }, element("h2", {}, say(name)), ...lines);

/** The one in the page's language comes first. */
export function questions(card) {
  if (card.questions.length > 0) return card.questions.map((question) => line(question.text, question.language));
  const topic = topics(card).at(-1);
  return [line(topic ? say("ask_topic", { topic }) : say("ask_point"), language), line(say("ask_only"), language)];
}

export const originals = (card, references = card.references.map((text) => [[text, false]])) => [
  part("context", card.context ? [line(card.context)] : []),
  part("source", card.source ? [line(card.source, settings.source)] : []),
  part("reference", references.map((pieces) => target("p", ...marked(pieces)))),
];

/** What stays the same for every translation of a checkpoint. Ratings are given without its question. */
export function sentence(card, withQuestion) {
  return [
    element(
      "div",
      { className: "row topic quiet" },
      element("span", { className: "text" }, withQuestion ? topics(card).join(" › ") : ""),
      element("span", { className: "push text" }, card.label),
      sealedBadge(card),
    ),
    ...originals(card),
    withQuestion && part("question", questions(card)),
  ].filter(Boolean);
}

/** The letter or digit meant, also where an input method or another alphabet is switched on. Ctrl+Z is U. */
export function keyOf(event) {
  const isPlain = /^[a-z0-9/]$/i.test(event.key);
  const key = (isPlain ? event.key : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1])?.toLowerCase() ?? event.key;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? "u" : "";
  return event.altKey ? "" : key;
}

/** The second click of a double click lands on something that was never read. */
export const once = (work) => (event) => event.detail < 2 && work();
