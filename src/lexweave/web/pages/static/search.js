// Search as you type: an ARIA combobox on a form that also works without it.

const form = document.querySelector("form.search");
const input = form.elements.q;
const list = form.querySelector("[role=listbox]");
let pending = new AbortController();

function show(matches) {
  list.replaceChildren(
    ...matches.map(({ word, url }, place) => {
      const option = document.createElement("li");
      option.id = `completion-${place}`;
      option.setAttribute("role", "option");
      option.dataset.url = url;
      option.textContent = word;
      return option;
    }),
  );
  list.hidden = matches.length === 0;
  form.querySelector("[role=status]").textContent = list.hidden ? "" : `${matches.length} matching, ${matches[0].word} first`;
  input.setAttribute("aria-expanded", String(!list.hidden));
  select(undefined);
}

function close() {
  pending.abort();
  show([]);
}

function selected() {
  return list.querySelector("[aria-selected=true]");
}

function select(option) {
  for (const other of list.children) other.setAttribute("aria-selected", String(other === option));
  if (option) input.setAttribute("aria-activedescendant", option.id);
  else input.removeAttribute("aria-activedescendant");
  option?.scrollIntoView({ block: "nearest" });
}

// The arrow keys cycle through the options and the text field itself.
function move(step) {
  const stops = [undefined, ...list.children];
  select(stops.at((stops.indexOf(selected() ?? undefined) + step) % stops.length));
}

async function complete() {
  pending.abort();
  pending = new AbortController();
  select(undefined);
  try {
    const address = `${form.dataset.suggest}?${new URLSearchParams({ q: input.value })}`;
    const response = await fetch(address, { signal: pending.signal });
    show(response.ok ? await response.json() : []);
  } catch (error) {
    if (error.name !== "AbortError") show([]);
  }
}

input.addEventListener("input", complete);
input.addEventListener("blur", close);

input.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.key === "ArrowDown" && list.hidden) complete();
  else if (event.key === "ArrowDown") move(1);
  else if (event.key === "ArrowUp" && !list.hidden) move(-1);
  else if (event.key === "Escape" && !list.hidden) close();
  else if (event.key === "Enter" && selected()) location.assign(selected().dataset.url);
  else return;
  event.preventDefault();
});

// Keeping the focus in the field keeps the list open until the click has landed.
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", (event) => {
  const option = event.target.closest("[role=option]");
  if (option) location.assign(option.dataset.url);
});
