// The end of the review page: the commands that put the answers and the mends to use.
import { byId, element, showProblem } from "./base.js";
import { ask, say } from "./review_text.js";

export async function showCommands(rater) {
  try {
    const commands = await ask("commands", { rater });
    const none = element("p", { className: "quiet" }, say("nothing_saved"));
    byId("commands").replaceChildren(...(commands.length > 0 ? commands.map(command) : [none]));
    byId("next").hidden = false;
  } catch (error) {
    showProblem(error.message);
  }
}

function command({ name, purpose, lines }) {
  const shown = Object.entries(lines).map(([shell, line]) => {
    const copy = element("button", {}, say("copy"));
    copy.onclick = () => navigator.clipboard.writeText(line).then(() => copy.replaceChildren(say("copied")));
    return element("div", { className: "command" }, shell && element("small", {}, shell), element("pre", {}, line), copy);
  });
  return element("div", { id: `to-${name}` }, element("p", {}, purpose), ...shown);
}
