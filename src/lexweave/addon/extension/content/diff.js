// The lines of a diff, with the changed words marked.
/* exported diffLines */
"use strict";

/** Make the elements of a diff. `words` are those that the edit adds or removes. */
function diffLines(diff, words) {
  return diff.map(({ change, text }) => {
    const tag = { added: "ins", removed: "del" }[change];
    if (!tag) return element(`div.line.${change}`, {}, text || " ");
    const opposite = diff.filter((line) => line.change === (change === "added" ? "removed" : "added"));
    const [range] = ["", ...opposite.map((line) => line.text)]
      .map((other) => changedRange(text, other))
      .sort((one, other) => one.end - one.start - (other.end - other.start));
    return element(`${tag}.line.${change}`, {}, marked(text, range, words));
  });
}

/** Give what is left of a text without the start and the end that it shares with another. */
function changedRange(text, other) {
  const most = Math.min(text.length, other.length);
  let [start, tail] = [0, 0];
  while (start < most && text[start] === other[start]) start++;
  while (start + tail < most && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return { start, end: text.length - tail };
}

/** Split a text so that each of the words is marked where it stands whole and reaches into the range. */
function marked(text, { start, end }, words) {
  const literal = (word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${words.map(literal).join("|")})(?![\\p{L}\\p{N}])`, "u");
  let offset = 0;
  const parts = text.split(pattern).map((part, index) => {
    offset += part.length;
    const isChanged = index % 2 && start < end && offset > start && offset - part.length < end;
    return isChanged ? element("mark", {}, part) : part;
  });
  return text ? parts : " ";
}
