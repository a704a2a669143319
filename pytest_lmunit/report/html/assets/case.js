function block(title, ...content) {
  return element("section", "", element("h4", "", title), content);
}

function userText(...content) {
  const node = element("div", "user-text", content);
  node.dir = "auto";
  return node;
}

/** What the unit tests quoted from one part of the answer. */
function quotesOf(attempt, part) {
  return (attempt.units ?? [])
    .filter((unit) => (unit.of ?? "response") === part)
    .flatMap((unit) => [
      { unit: unit.id, text: unit.evidence, met: unit.met },
      ...(unit.unsupported ?? []).map((text) => ({ unit: unit.id, text, met: false })),
    ])
    .filter((quote) => quote.text);
}

function contextBlock(attempt) {
  const quotes = quotesOf(attempt, "context");
  const passages = attempt.context.map(({ id, text }) => userText(badge(id), " ", highlighted(text, quotes)));
  return block("Context", passages);
}

function trajectoryBlock(attempt) {
  const quotes = quotesOf(attempt, "tool_output");
  const steps = (attempt.steps ?? []).map((step) =>
    element(
      "li",
      "",
      element("code", "", step.call),
      step.failed && [" ", badge("failed", "bad")],
      step.output && userText(highlighted(step.output, quotes)),
    ),
  );
  return block("Trajectory", steps.length ? element("ol", "steps", steps) : element("p", "quiet", "No tool was called."));
}

function responseBlock(attempt) {
  const seconds = attempt.seconds >= 0.01 && element("small", "", ` ${fixed(attempt.seconds)} s`);
  const text = attempt.error ?? attempt.response ?? "";
  const content = text ? highlighted(text, quotesOf(attempt, "response")) : element("em", "quiet", "empty");
  return block([attempt.error ? "No answer" : "Response", seconds], userText(content));
}

function unitRow(item, unit) {
  const before = new Map(item.change?.units).get(unit.id);
  const tone = unit.error ? "warn" : unit.met ? "good" : "bad";
  const tags = [
    unit.blocking && "blocking",
    unit.negate && "negated",
    unit.xfail && "xfail",
    unit.of && `of ${unit.of}`,
    unit.finding,
    unit.lost_in && `lost in ${unit.lost_in}`,
    item.reliability?.flipping.includes(unit.id) && "flips",
    before && `was ${fixed(before, 1)}`,
  ];
  const notes = [
    unit.error,
    unit.rationale,
    unit.expected !== undefined && `expected: ${unit.expected}`,
    unit.found !== undefined && `found: ${unit.found}`,
    !unit.met && unit.evidence && `evidence: ${unit.evidence}`,
    ...(unit.unsupported ?? []).map((claim) => `unsupported: ${claim}`),
  ];
  const state = unit.error ? "no score" : unit.met ? "met" : "not met";
  const name = unit.id.startsWith(`${unit.dimension}-`) ? unit.id : `${unit.id} · ${unit.dimension}`;
  const row = element(
    "li",
    "unit",
    element("span", `unit-score ${tone}`, fixed(unit.score, 1), element("small", "", state)),
    element(
      "div",
      "",
      element("div", "unit-text", unit.text),
      element("small", "", name, tags.map((tag) => tag && [" ", badge(tag)])),
      notes.map((note) => note && element("p", "note", note)),
    ),
    labelButtons(item, unit.id),
  );
  const pointAtEvidence = (on) => {
    for (const mark of row.closest(".attempt").querySelectorAll("mark")) {
      mark.classList.toggle("pointed", on && mark.units.includes(unit.id));
    }
  };
  for (const type of ["mouseenter", "focusin"]) row.addEventListener(type, () => pointAtEvidence(true));
  for (const type of ["mouseleave", "focusout"]) row.addEventListener(type, () => pointAtEvidence(false));
  return row;
}

function attemptView(item, attempt) {
  const texts = element(
    "div",
    "",
    block("Query", userText(item.query)),
    item.vars && block("Vars", userText(item.vars)),
    attempt.context && contextBlock(attempt),
    attempt.plan && block("Plan", userText(highlighted(attempt.plan, quotesOf(attempt, "plan")))),
    attempt.hasTrajectory && trajectoryBlock(attempt),
    responseBlock(attempt),
    item.gold && block("Gold answer", userText(item.gold)),
  );
  const units = (attempt.units ?? []).map((unit) => unitRow(item, unit));
  return element("div", "attempt columns", texts, block("Unit tests", element("ul", "units", units)));
}

/** One attempt at a time, starting with the worst. */
function attemptsView(item) {
  const attempts = item.attempts ?? [{}];
  const holder = element("div");
  const show = (chosen) => {
    holder.replaceChildren(attemptView(item, attempts[chosen]));
    tabs.forEach((tab, index) => (tab.ariaPressed = String(index === chosen)));
  };
  const tabs = attempts.map((attempt, index) => {
    const tone = { pass: "good", review: "warn" }[attempt.verdict] ?? "bad";
    return button(tone, `${index + 1}: ${attempt.verdict ?? "not gated"} ${fixed(attempt.score)}`, () => show(index));
  });
  const scores = attempts.map((attempt) => attempt.score ?? 0);
  show(scores.indexOf(Math.min(...scores)));
  const { stdev, agreement } = item.reliability ?? {};
  const spread = item.reliability && `stdev ${fixed(stdev)} · ${Math.round(agreement * 100)}% of the answers agree`;
  return [attempts.length > 1 && element("p", "tabs", "Attempt", tabs, element("small", "", spread)), holder];
}

function caseBody(item, onLabel) {
  const dimensions = Object.entries(item.dimensions ?? {}).map(([name, score]) => `${name} ${fixed(score)}`);
  const known = item.xfail !== undefined && `Known regression${item.xfail && `: ${item.xfail}`}`;
  const reasons = [known, ...(item.reasons ?? [])].filter(Boolean);
  return element(
    "div",
    "case-body",
    element(
      "div",
      "case-head",
      element(
        "div",
        "",
        reasons.map((reason) => element("p", "reason", reason)),
        element("small", "", [item.location ?? item.suite, ...dimensions, ...(item.segments ?? [])].join(" · ")),
      ),
      element("span", "your-label", element("small", "", "Your label"), labelButtons(item, null, onLabel)),
    ),
    attemptsView(item),
  );
}

/** A line of the list. Its body is built when it is first opened. */
function caseRow(item) {
  const label = element("span");
  const showLabel = () => label.replaceChildren(labelOf(item) ? badge(`you: ${labelOf(item)}`) : "");
  showLabel();
  const delta = item.change && item.change.after - item.change.before;
  const tone = item.change?.direction === "worse" ? "bad" : "good";
  const summary = element(
    "summary",
    "",
    badge(item.standing, `standing ${item.standing}`),
    element("span", "case-name", element("b", "", item.id), " ", element("span", "quiet", item.query.slice(0, 200))),
    label,
    element("small", `figure ${tone}`, item.change && `${delta > 0 ? "+" : ""}${fixed(delta)}`),
    element("span", "figure", fixed(item.score)),
  );
  const row = element("details", "case", summary);
  row.addEventListener("toggle", () => row.append(caseBody(item, showLabel)), { once: true });
  return row;
}
