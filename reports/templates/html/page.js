// What the page itself does. Without scripts it is still a whole report, short of the sentences.

document.documentElement.classList.add("scripts");

// The browser knows the name of every language in every other.
const languageNames = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
for (const code of document.querySelectorAll("[data-language]")) {
  if (/^[a-z]{2,3}$/.test(code.textContent)) code.textContent = languageNames.of(code.textContent);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-open]"), link = event.target.closest("a[href^='#run-']");
  if (button) explore(button);
  if (link) document.getElementById(link.hash.slice(1)).open = true;
});

for (const group of document.querySelectorAll("main .switch")) {
  const buttons = [...group.children], panels = group.parentElement.querySelectorAll(":scope > .panel");
  for (const chosen of buttons) {
    chosen.addEventListener("click", () => {
      buttons.forEach((button, n) => {
        button.setAttribute("aria-pressed", button === chosen);
        panels[n].classList.toggle("away", button !== chosen);
      });
    });
  }
}

// A heat map is one stop for the Tab key, and the arrow keys move within it.
for (const map of document.querySelectorAll(".map:has(td button)")) {
  const table = map.querySelector(".heat"), buttons = [...table.querySelectorAll("button")];
  const stopAt = (chosen) => buttons.forEach((button) => (button.tabIndex = button === chosen ? 0 : -1));
  stopAt(buttons[0]);
  table.addEventListener("focusin", (event) => stopAt(event.target));
  table.addEventListener("keydown", (event) => {
    const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
    if (down === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    let row = event.target.closest("tr").rowIndex, column = event.target.closest("td").cellIndex;
    for (let cell; (cell = table.rows[(row += down)]?.cells[(column += across)]); ) {
      if (cell.offsetParent && cell.querySelector("button")) return cell.querySelector("button").focus();
    }
  });
  map.querySelector("[data-fold]")?.addEventListener("change", (event) => {
    table.classList.toggle("folded", event.target.checked);
    stopAt(buttons[0]);
  });
}

// Paper cannot be clicked: every system's findings and every run go into the print.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll(".unfold:not([open])")];
  for (const details of unfolded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of unfolded) details.open = false;
});
