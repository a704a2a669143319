const data = JSON.parse(document.getElementById("data").textContent);

/** Strings among the children become text nodes. Nothing on this page is ever parsed as HTML. */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children.flat(Infinity)) {
    if (child) node.append(child);
  }
  return node;
}

function button(className, text, onClick) {
  const node = element("button", className, text);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

const badge = (text, tone = "") => element("span", `badge ${tone}`, text);
const fixed = (value, digits = 2) => (value === undefined ? "–" : value.toFixed(digits));

/** The text with a <mark> on each quote that occurs in it. Where quotes overlap, a failing one shows. */
function highlighted(text, quotes) {
  const spans = quotes
    .map((quote) => ({ ...quote, start: text.indexOf(quote.text) }))
    .filter((span) => span.start >= 0)
    .map((span) => ({ ...span, end: span.start + span.text.length }));
  const cuts = [...new Set([0, text.length, ...spans.flatMap((span) => [span.start, span.end])])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const covering = spans.filter((span) => span.start <= start && end <= span.end);
    if (!covering.length) return text.slice(start, end);
    const mark = element("mark", covering.every((span) => span.met) ? "good" : "bad", text.slice(start, end));
    mark.units = covering.map((span) => span.unit);
    mark.title = [...new Set(mark.units)].join(", ");
    return mark;
  });
}
