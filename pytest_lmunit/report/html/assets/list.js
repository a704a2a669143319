// The Cases view: the filters, the list or matrix of cases, and which case is open.

const PAGE_SIZE = 50;
const FILTERS = ["text", "standing", "change", "suite", "segment", "label"];
const form = byId("filters");
const list = byId("list");
const hasRoomForBoth = matchMedia("(min-width: 900px)");
const suites = new Set(data.cases.map((item) => item.suite));
const searchTexts = new Map();
const listing = { filters: null, isStale: false, matches: [], item: null, attempt: null };

const filtersIn = (address) => Object.fromEntries(FILTERS.map((name) => [name, address[name] ?? ""]));
const addressFor = (item) => ({ view: "cases", ...filtersIn(readAddress()), ...(item && nameOf(item)) });
const rowOf = (item) => list.children[listing.matches.indexOf(item)]?.firstChild;

function questionOf({ query = "", turns }) {
  if (turns) return dotted(turns.map((turn) => turn.query));
  return typeof query === "string"
    ? query
    : (query.findLast((message) => message.role === "user") ?? query.at(-1)).text;
}

function searchText(item) {
  if (!searchTexts.has(item)) {
    const texts = [];
    const skipped = new Set(["seen", "test", "answer", "standing", "verdict", "direction", "role", "evidence"]);
    const gather = (value) => {
      if (typeof value === "string") texts.push(value);
      else if (Array.isArray(value)) value.forEach(gather);
      else if (typeof value === "object") for (const name in value) if (!skipped.has(name)) gather(value[name]);
    };
    gather(item);
    searchTexts.set(item, folded(texts.join("\n")));
  }
  return searchTexts.get(item);
}

function hasChanged({ results }, how) {
  if (how !== "response") return results.some((result) => result?.change?.direction === how);
  const answers = results.flatMap((result) => [result?.previous, result && worstOf(result.attempts)]);
  return new Set(answers.map((answer) => answer?.response).filter((text) => text !== undefined)).size > 1;
}

function matching({ text, standing, change, suite, segment, label }) {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const hasLabel = (given) => ({ none: !given.length, any: given.length })[label] ?? given.includes(label);
  return data.cases.filter(
    (item) =>
      (!standing || item.results.some((result) => result?.standing === standing)) &&
      (!change || hasChanged(item, change)) &&
      (!suite || item.suite === suite) &&
      (!segment || item.segments?.includes(segment)) &&
      (!label || hasLabel(labelsIn(item))) &&
      words.every((word) => searchText(item).includes(word)),
  );
}

function matrixCell(result, run) {
  const attempt = result && worstOf(result.attempts);
  return element(
    "span",
    `cell ${result?.standing ?? ""}`,
    element("small", "column-name", data.runs[run]),
    result
      ? element(
          "span",
          "tags",
          standingBadge(result),
          element("b", "figure", fixed(result.score)),
          changeFigure(result),
        )
      : small("not in this run"),
    attempt && [preview("", attempt.response ?? attempt.error ?? ""), small(spending(attempt))],
  );
}

function caseRow(item) {
  const name = [
    phrase("b", "case-id", item.id),
    preview("quiet", questionOf(item)),
    suites.size > 1 && small(item.suite),
  ];
  const href = addressOf(addressFor(item));
  if (isMatrix)
    return element("li", "", link("row", href, element("span", "case-name", name), item.results.map(matrixCell)));
  const [result] = item.results;
  const labelled = element("span", "labelled");
  followingLabels(labelled, () => {
    const count = labelsIn(item).length;
    fill(labelled, count && badge(counted(count, "label"), "accent"));
  });
  const tags = element(
    "span",
    "tags",
    standingBadge(result),
    result.lost && badge(`${result.lost.length} lost`, "bad"),
    labelled,
    changeFigure(result) ?? (hasChanged(item, "response") && small("new response")),
    element("span", "figure", fixed(result.score)),
  );
  return element("li", "", link("row", href, element("span", "case-name", name), tags));
}

function showMore() {
  const rows = listing.matches.slice(list.children.length, list.children.length + PAGE_SIZE).map(caseRow);
  list.append(...rows);
  byId("more").hidden = list.children.length >= listing.matches.length;
  return rows;
}

function showList(filters) {
  const isNew = JSON.stringify(filters) !== JSON.stringify(listing.filters) || listing.isStale;
  for (const [name, value] of Object.entries(filters)) {
    const field = form.elements[name];
    if (field.value !== value) field.value = value;
    if (field.value !== value && name !== "text")
      notice(
        `This link asks for the ${name === "standing" ? "result" : name} “${value}”, which no case in this report has.`,
      );
  }
  byId("clear").hidden = !Object.values(filters).some(Boolean);
  if (!isNew) return;
  having(listing, { filters, matches: matching(filters), isStale: false });
  const total = counted(data.cases.length, "case");
  byId("count").textContent =
    listing.matches.length === data.cases.length ? total : `${whole(listing.matches.length)} of ${total}`;
  list.replaceChildren();
  showMore();
  byId("index").scrollTop = 0;
}

/** For where the list and the case are not both on screen. */
function pager(item) {
  const at = listing.matches.indexOf(item);
  const step = (text, other) => at >= 0 && other && link("button", addressOf(addressFor(other)), text);
  return element(
    "p",
    "pager",
    link("button", addressOf(addressFor(null)), "← All cases"),
    small(at >= 0 && `${whole(at + 1)} of ${whole(listing.matches.length)}`),
    step("Previous", listing.matches[at - 1]),
    step("Next", listing.matches[at + 1]),
  );
}

function showCases(address, moveFocus) {
  const before = { ...listing };
  showList(filtersIn(address));
  // Where there is room, the first case is open until another is chosen.
  const isSplit = !isMatrix && hasRoomForBoth.matches;
  const item = address.case
    ? findCase(address.case, address.in ?? address.suite)
    : isSplit
      ? listing.matches[0]
      : undefined;
  if (address.case && !item)
    notice(
      `This report has no case “${address.case}”${address.in ? ` in ${address.in}` : ""}. The link may be from another run.`,
    );
  const attempts = item && !isMatrix ? item.results[0].attempts : [];
  const attempt = attempts[Number(address.attempt) - 1] ?? worstOf(attempts);
  if (item && address.attempt && !attempts[Number(address.attempt) - 1])
    notice(`This case has no attempt ${address.attempt}.`);

  const view = byId("case");
  byId("cases-view").classList.toggle("is-open", Boolean(item));
  if (item !== before.item || attempt !== before.attempt || listing.matches !== before.matches) {
    fill(
      view,
      item
        ? [pager(item), caseView(item, attempt)]
        : element("p", "empty", listing.matches.length ? "Choose a case." : "No case matches."),
    );
  }
  having(listing, { item, attempt });
  if (listing.matches.indexOf(item) === list.children.length) showMore();
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const row = rowOf(item);
  row?.setAttribute("aria-current", "true");
  if (row && isSplit) keepInSight(row, byId("index"));

  if (moveFocus && item && address.case) arriveAt(view.querySelector("h2"), view);
  else if (moveFocus && !item && rowOf(before.item)) rowOf(before.item).focus();
  else if (moveFocus) arriveAt(byId("cases-view"), byId("notices").firstChild ?? byId("cases-view"));
  if (item && !pointAt(address.unit, moveFocus || !before.filters) && address.unit)
    notice(`This case has no unit test “${address.unit}”.`);
}

/** Scrolls the list alone. `scrollIntoView` would move the page too. */
function keepInSight(row, pane) {
  const [inner, outer] = [row, pane].map((node) => node.getBoundingClientRect());
  const top = outer.top + pane.firstElementChild.offsetHeight;
  pane.scrollTop += Math.min(inner.top - top, Math.max(0, inner.bottom - Math.min(outer.bottom, innerHeight)));
}

function stepThroughCases(step) {
  const next = listing.matches[listing.matches.indexOf(listing.item) + step];
  if (next) go(addressFor(next));
}

function startCases() {
  const offer = (select, values) => select.append(...[...values].sort().map((value) => new Option(value, value)));
  const segments = new Set(data.cases.flatMap((item) => item.segments ?? []));
  offer(form.elements.suite, suites);
  offer(form.elements.segment, segments);
  form.elements.suite.hidden = suites.size < 2;
  form.elements.segment.hidden = !segments.size;
  form.elements.change.hidden =
    !isMatrix && !data.cases.some(({ results: [result] }) => result.change || result.previous);
  form.elements.label.hidden = isMatrix;
  document.body.style.setProperty("--runs", data.runs?.length ?? 1);

  let typed = null;
  form.addEventListener("input", ({ target }) => {
    // A search is one step for Back, however many keys it took.
    const isTyping = target.name === "text";
    go(
      { view: "cases", ...Object.fromEntries(new FormData(form)) },
      { replace: isTyping && typed === location.hash, stay: true },
    );
    typed = isTyping ? location.hash : null;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (listing.matches.length) go(addressFor(listing.matches[0]));
  });
  byId("more").onclick = () => showMore()[0].firstChild.focus();
  hasRoomForBoth.addEventListener("change", () => show(false));
}
