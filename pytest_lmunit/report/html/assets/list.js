const PAGE_SIZE = 50;
const form = document.getElementById("filters");
const list = document.getElementById("list");
const moreButton = document.getElementById("more");
const searchTexts = new Map();
let matches = [];

function searchText(item) {
  if (!searchTexts.has(item)) {
    const attempts = (item.attempts ?? []).map((attempt) => [
      attempt.response,
      attempt.error,
      attempt.context?.map((passage) => passage.text),
      attempt.steps?.map((step) => step.call),
      attempt.units?.map((unit) => [unit.id, unit.text]),
    ]);
    const texts = [item.id, item.query, item.gold, item.vars, item.reasons, item.segments, attempts];
    searchTexts.set(item, texts.flat(Infinity).join("\n").toLowerCase());
  }
  return searchTexts.get(item);
}

function showMore() {
  list.append(...matches.slice(list.children.length, list.children.length + PAGE_SIZE).map(caseRow));
  moreButton.hidden = list.children.length >= matches.length;
}

function applyFilters(onlyId = null) {
  const { text, standing, suite, segment, change, label } = Object.fromEntries(new FormData(form));
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  matches = data.cases.filter(
    (item) =>
      (onlyId === null || item.id === onlyId) &&
      (!standing || item.standing === standing) &&
      (!suite || item.suite === suite) &&
      (!segment || item.segments?.includes(segment)) &&
      (!change || item.change?.direction === change) &&
      (!label || (labelOf(item) ?? "none") === label) &&
      words.every((word) => searchText(item).includes(word)),
  );
  const [shown, total] = [matches.length, data.cases.length].map((count) => count.toLocaleString("en"));
  document.getElementById("count").textContent = shown === total ? total : `${shown} of ${total}`;
  list.replaceChildren();
  showMore();
  if (matches.length === 1) list.firstChild.open = true;
}

/** Links such as `#cases?segment=topic=refunds` set the filters, so a view can be shared. */
function followLink(hash) {
  const wanted = new URLSearchParams(hash.slice("#cases?".length));
  for (const field of form.elements) {
    if (field.name) field.value = wanted.get(field.name) ?? "";
  }
  applyFilters(wanted.get("case"));
  document.getElementById("cases").scrollIntoView();
}

function offer(select, values) {
  const distinct = [...new Set(values)].sort();
  for (const value of distinct) select.add(new Option(value, value));
  select.hidden = distinct.length < 2;
}

offer(form.elements.suite, data.cases.map((item) => item.suite));
offer(form.elements.segment, data.cases.flatMap((item) => item.segments ?? []));
form.addEventListener("input", () => applyFilters());
form.addEventListener("submit", (event) => event.preventDefault());
// The fields are cleared only after this event.
form.addEventListener("reset", () => setTimeout(applyFilters));
moreButton.addEventListener("click", showMore);
// Not `hashchange`, which stays silent when the same link is followed twice.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#cases?']");
  if (link) followLink(link.hash);
});
if (location.hash.startsWith("#cases?")) followLink(location.hash);
else applyFilters();
