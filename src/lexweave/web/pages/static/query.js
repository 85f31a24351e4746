// Conveniences for the query form, which also works without them.

const LONGEST_ADDRESS = 4000; // proxies commonly refuse a request line of 8 kB

const form = document.getElementById("editor");

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit();
  }
});

// A short query goes into the address, where it can be bookmarked and shared.
form.addEventListener("submit", () => {
  form.method = new URLSearchParams(new FormData(form)).toString().length > LONGEST_ADDRESS ? "post" : "get";
});
