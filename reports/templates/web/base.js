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
  const headers = { "Accept-Language": document.documentElement.lang };
  const post = { method: "POST", headers: { ...headers, "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, data;
  try {
    response = await fetch(path, body === undefined ? { headers } : post);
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

/**
 * Make what is typed in a field survive a reload of the tab, under a key that says what the text is for.
 * Call it after giving the field its stored value: unsaved text replaces that, and then the result is true.
 * A script that changes the value dispatches "input", as typing does.
 */
export function keepTyped(field, key) {
  field.dataset.typed = `typed ${key}`;
  const typed = sessionStorage.getItem(field.dataset.typed);
  if (typed !== null) field.value = typed;
  return typed !== null;
}

/** Drop the fields' kept text, once it is saved or knowingly discarded. What is typed next is kept again. */
export function forgetTyped(...fields) {
  for (const field of fields) sessionStorage.removeItem(field.dataset.typed);
}

// The Enter that confirms an input method's text would submit the form in Safari.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && composing(event) && event.target.matches?.("form input")) event.preventDefault();
});

// While capturing, so as to hear also the events that do not bubble.
document.addEventListener(
  "input",
  ({ target }) => target.dataset.typed && sessionStorage.setItem(target.dataset.typed, target.value),
  { capture: true },
);
