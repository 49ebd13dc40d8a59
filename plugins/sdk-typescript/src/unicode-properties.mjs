// The component's engine has no Unicode tables, so one `\p{…}` in a library would fail the build.
// Node.js has them, and each such escape in a literal becomes the ranges that it stands for.

const LAST_CODE_POINT = 0x10ffff;
const known = new Map();

function rangesOf(escape) {
  if (!known.has(escape)) {
    const property = new RegExp(escape, "u");
    const has = (point) => point <= LAST_CODE_POINT && property.test(String.fromCodePoint(point));
    let ranges = "";
    for (let point = 0; point <= LAST_CODE_POINT; point++) {
      if (!has(point)) continue;
      const first = point;
      while (has(point + 1)) point++;
      ranges += `\\u{${first.toString(16)}}-\\u{${point.toString(16)}}`;
    }
    known.set(escape, ranges);
  }
  return known.get(escape);
}

function withoutProperties(pattern) {
  let isInClass = false;
  return pattern.replace(/\\[pP]\{[^}]+\}|\\.|[[\]]/g, (token) => {
    if (token === "[" || token === "]") isInClass = token === "[";
    if (token.length <= 2) return token;
    return isInClass ? rangesOf(token) : `[${rangesOf(token)}]`;
  });
}

function* literalsIn(node) {
  if (node?.regex) yield node;
  else if (typeof node === "object" && node !== null) {
    for (const child of Object.values(node)) yield* literalsIn(child);
  }
}

/** A plugin for rolldown. No line moves, so the source map stays right. */
export const unicodeProperties = {
  name: "oarlock-unicode-properties",
  renderChunk(code) {
    if (!/\\[pP]\{/.test(code)) return null;
    const literals = [...literalsIn(this.parse(code))].filter(({ regex }) => /u/.test(regex.flags));
    for (const { start, end, regex } of literals.sort((a, b) => b.start - a.start)) {
      const literal = `/${withoutProperties(regex.pattern)}/${regex.flags}`;
      code = code.slice(0, start) + literal + code.slice(end);
    }
    return { code, map: null };
  },
};
