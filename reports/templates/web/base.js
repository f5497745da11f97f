// What the local pages share. Users' text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

/** An element with properties, such as className or lang, and children that are elements or text. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return made;
}

/** GET, or POST if there is a body. Throws an Error whose message can be shown; `offline` if no server answered. */
export async function call(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, data;
  try {
    response = await fetch(path, body === undefined ? {} : post);
    data = await response.json();
  } catch {
    throw Object.assign(new Error("mteval is not answering. Start it again in the terminal."), { offline: true });
  }
  if (!response.ok) throw new Error(data.error);
  return data;
}

/** Show a message at the top of the page, or with no argument take it away. */
export function showProblem(message = "") {
  Object.assign(byId("problem"), { textContent: message, hidden: !message });
}

/** True while an input method is composing: its Enter and Escape are not commands. Safari says so only by 229. */
export const composing = (event) => event.isComposing || event.keyCode === 229;
