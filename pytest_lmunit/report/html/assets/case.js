// One case, as columns: this run alone, the baseline beside it, or each of several runs.
// A column is `{title, result, attempt}`. Its unit tests are matched with the other columns' by `key`.

const worstOf = (attempts) =>
  attempts.reduce((worst, attempt) => ((attempt.score ?? 0) < (worst.score ?? 0) ? attempt : worst), attempts[0]);
const unitKey = (unit) => (isMatrix ? unit.test : unit.id);
const unitIn = (column, key) => column.attempt?.units?.find((unit) => unitKey(unit) === key);
const isUnmet = (unit) => unit && !unit.met;
const columnGrid = (className, cells) => element("div", `across ${className}`, cells);

function columnsOf(item, attempt) {
  if (isMatrix)
    return item.results.map((result, n) => ({
      title: data.runs[n],
      result,
      attempt: result && worstOf(result.attempts),
    }));
  const [result] = item.results;
  if (!result.previous) return [{ title: "Response", result, attempt }];
  return [
    { title: "Baseline", attempt: result.previous, isBaseline: true },
    { title: "This run", result, attempt },
  ];
}

const standingBadge = (result) =>
  badge(result.fault ? `${result.fault} error` : data.standings[result.standing], `standing ${result.standing}`);

function changeFigure(result) {
  if (!result.change) return null;
  const { before, after, direction } = result.change;
  const text =
    fixed(Math.abs(after - before)) === "0.00"
      ? direction
      : `${after > before ? "+" : "−"}${fixed(Math.abs(after - before))}`;
  return having(element("small", `figure ${direction === "worse" ? "bad" : "good"}`, text), {
    title: `${fixed(before)} → ${fixed(after)}`,
  });
}

function spending({ seconds, tokens, cost }) {
  return dotted(
    seconds >= 0.005 && `${fixed(seconds)} s`,
    tokens && counted(tokens, "token"),
    cost && `cost ${Number(cost.toPrecision(3))}`,
  );
}

/** What a column's unit tests quoted from one part of its answer. */
function quotesOf(column, columns, part) {
  const toneOf = (unit) => {
    if (!unit.met) return unit.finding === "omitted" ? "near" : "bad";
    const isLost =
      column === columns[0] &&
      columns.some((other) => unitIn(other, unitKey(unit))?.score && !unitIn(other, unitKey(unit)).met);
    return isLost ? "lost" : "good";
  };
  return (column.attempt.units ?? [])
    .filter((unit) => (unit.of ?? "response") === part)
    .flatMap((unit) => [
      { key: unitKey(unit), text: unit.evidence, tone: toneOf(unit) },
      ...(unit.unsupported ?? []).map((text) => ({ key: unitKey(unit), text, tone: "bad" })),
    ])
    .filter((quote) => quote.text);
}

function chatMessage(role, ...content) {
  return element("div", `message ${role === "user" ? "from-user" : ""}`, element("small", "", role), content);
}

function queryView(query) {
  if (typeof query === "string") return userText(query);
  const messages = query.map(({ role, text }) =>
    ["system", "developer"].includes(role)
      ? element(
          "details",
          "system",
          element("summary", "", element("small", "", role), preview("quiet", text)),
          userText(text),
        )
      : chatMessage(role, userText(text)),
  );
  return element("div", "chat", messages);
}

const passagesView = (context, quotes = []) =>
  element(
    "div",
    "passages",
    context.map(({ id, text }) => element("div", "passage", badge(id), userText(text, { quotes }))),
  );

function stepsView(attempt, quotes = []) {
  if (!attempt.steps) return element("p", "quiet", "No tool was called.");
  const steps = attempt.steps.map((step, index) => {
    const broken = (attempt.units ?? []).filter((unit) => unit.calls?.includes(index));
    const summary = element(
      "summary",
      "",
      element("b", "step-number", String(index + 1)),
      element("code", "preview", `${step.tool}(${step.args?.slice(0, 300) ?? ""})`),
      element(
        "span",
        "tags",
        step.failed && badge("failed", "warn"),
        broken.map((unit) => badge(`broke ${unit.id}`, "bad")),
      ),
      step.output && preview("quiet", step.output),
    );
    const parts = [
      step.args && ["Arguments", userText(step.args)],
      step.output && ["Output", userText(step.output, { quotes })],
    ];
    const details = element(
      "details",
      "",
      summary,
      parts.map((part) => part && [element("small", "", part[0]), part[1]]),
    );
    return having(element("li", broken.length ? "step broke" : "step", details), { keys: broken.map(unitKey) });
  });
  return element("ol", "steps", steps);
}

function absence({ result, isBaseline }) {
  return isBaseline ? "The baseline did not keep its response." : result ? "No answer." : "Not in this run.";
}

/** Every column after the first is compared with the first. */
function answersView(item, columns) {
  const texts = columns.map((column) => column.attempt?.response);
  const diffs = texts.map((text, n) =>
    n && text !== undefined && texts[0] !== undefined ? changedRanges(texts[0], text) : undefined,
  );
  const cells = columns.map((column, n) => {
    const { title, result, attempt } = column;
    const head = element(
      "div",
      "answer-head",
      element("h3", "", title),
      isMatrix && result && standingBadge(result),
      columns.length > 1 && element("span", "figure", fixed((isMatrix ? result : attempt)?.score)),
      element(
        "small",
        "",
        dotted(
          attempt && spending(attempt),
          isMatrix && result?.attempts.length > 1 && `worst of ${result.attempts.length}`,
        ),
      ),
      !isMatrix &&
        result &&
        texts[n] !== undefined &&
        element("span", "your-label", element("small", "", "Your label"), labelButtons(subjectOf(item, attempt))),
    );
    const changes = n ? diffs[n]?.[1] : columns.length === 2 ? diffs[1]?.[0] : undefined;
    const body =
      texts[n] === undefined
        ? element("div", "user-text quiet", attempt?.error ?? absence(column))
        : userText(texts[n], { quotes: quotesOf(column, columns, "response"), changes, changeTag: n ? "ins" : "del" });
    const remarks = [
      n > 0 &&
        texts[n] !== undefined &&
        texts[n] === texts[0] &&
        `The same response as ${isMatrix ? columns[0].title : "in the baseline"}.`,
      diffs[n] === null && "The responses are too long and too different for their changes to be marked.",
      result?.edited !== undefined && `The case was edited, so it is not compared. Here its query is: ${result.edited}`,
      ...(isMatrix
        ? (result?.reasons ?? []).filter((reason) => reason !== attempt?.error).concat(result?.notes ?? [])
        : []),
    ];
    return element(
      "div",
      `answer ${column.isBaseline ? "old" : "new"}`,
      head,
      body,
      element(
        "div",
        "",
        remarks.map((remark) => remark && element("p", "note", remark)),
      ),
    );
  });
  const grid = columnGrid("answers", cells);
  const key = [
    ["ins, del", "changed", isMatrix ? `differs from ${columns[0].title}` : "changed words"],
    [
      "mark.lost",
      "lost",
      isMatrix ? "evidence for a test that another run misses" : "old evidence of a test now unmet",
    ],
    ["mark.bad", "bad", "why a test is unmet"],
  ].map(
    ([selector, tone, text]) =>
      grid.querySelector(selector) && element("span", "", element("i", `swatch ${tone}`), text),
  );
  return element("section", "block", grid, key.some(Boolean) && element("p", "legend", key));
}

/** A part of the answer other than its response, in each column that has one. */
function partView(title, columns, has, draw) {
  const shown = columns.filter((column) => !column.isBaseline);
  if (!shown.some(({ attempt }) => attempt && has(attempt))) return null;
  const cells = shown.map((column) =>
    element(
      "div",
      "",
      isMatrix && element("small", "column-name", column.title),
      column.attempt && has(column.attempt) && draw(column),
    ),
  );
  return block(title, isMatrix ? columnGrid("", cells) : cells);
}

const unitTone = (unit) => (unit.met ? "good" : unit.score === undefined || unit.xfail ? "warn" : "bad");
const unitState = (unit) =>
  unit.met ? "met" : unit.score !== undefined ? "not met" : unit.unavailable ? "not judged" : "no score";

function findingsOf(unit, attempt) {
  const line = (name, text) =>
    text !== undefined && element("p", "finding", element("span", "quiet", `${name}: `), phrase("bdi", "", text));
  const error = unit.error !== attempt.error ? unit.error : undefined;
  const calls = unit.calls
    ?.slice(0, 10)
    .map((index) => index + 1)
    .join(", ");
  return [
    line(unit.unavailable ? "not judged" : unit.isCheck ? "check error" : "judge error", error),
    line(unit.finding === "omitted" ? "omitted; nearest" : (unit.finding ?? "evidence"), unit.evidence),
    unit.finding && unit.evidence === undefined && element("p", "finding quiet", unit.finding),
    (unit.unsupported ?? []).map((claim) => line("unsupported", claim)),
    line("expected", unit.text?.endsWith(unit.expected) ? undefined : unit.expected),
    line("found", unit.found),
    line(
      unit.calls?.length > 1 ? "broken by calls" : "broken by call",
      unit.calls?.length > 10 ? `${calls} and ${unit.calls.length - 10} more` : calls,
    ),
    unit.rationale && phrase("p", "finding", unit.rationale),
  ];
}

function tagsOf(unit, result) {
  return [
    result.lost?.includes(unit.id) && badge("lost", "bad"),
    result.flaky?.includes(unit.id) && badge("flaky", "warn"),
    result.reliability?.flipping.includes(unit.id) && badge("flips", "warn"),
    unit.blocking && badge("blocking"),
    unit.negate && badge("negated"),
    unit.xfail && badge("xfail", "warn"),
    unit.of && badge(`of ${unit.of.replace("_", " ")}`),
    unit.lost_in && badge(`lost in ${unit.lost_in}`),
    unit.decided_by && badge(`decided by ${unit.decided_by}`),
  ];
}

function unitView(item, columns, key) {
  const current = columns.findLast((column) => unitIn(column, key));
  const unit = unitIn(current, key);
  const old = columns[0].isBaseline ? unitIn(columns[0], key) : undefined;
  const before = old?.score ?? new Map(current.result.change?.units).get(unit.id);
  const isSpread = isMatrix || (old && old.met !== unit.met);
  const scoreOf = (own) =>
    element(
      "span",
      `unit-score ${unitTone(own)}`,
      element("b", "", fixed(own.score, 1)),
      element("small", "", unitState(own)),
    );
  const cells = () =>
    columns.map((column) => {
      const own = unitIn(column, key);
      const head = element(
        "p",
        "result-head",
        element("small", "column-name", column.title),
        own ? scoreOf(own) : element("small", "", "not tested"),
      );
      const needsReasons = own && columns.some((other) => isUnmet(unitIn(other, key)));
      return element(
        "div",
        `result ${own ? unitTone(own) : ""}`,
        head,
        needsReasons && findingsOf(own, column.attempt),
      );
    });
  const choose = () => {
    go({ ...readAddress(), ...nameOf(item), unit: key }, { replace: true, stay: true });
    pointAt(key, true);
  };
  const name = element(
    "p",
    "tags",
    element(
      "small",
      "",
      dotted(
        unit.id,
        unit.dimension,
        !isSpread && before && fixed(before, 1) !== fixed(unit.score, 1) && `was ${fixed(before, 1)}`,
      ),
    ),
    tagsOf(unit, isMatrix ? {} : current.result),
  );
  const row = element(
    "li",
    `unit ${isSpread ? "spread" : ""}`,
    !isSpread && scoreOf(unit),
    element(
      "div",
      "unit-body",
      having(button("unit-text", choose, unit.text), { dir: directionOf(unit.text), title: "Show its evidence" }),
      name,
      unit.xfail_reason &&
        element("p", "finding", element("span", "quiet", "known to fail: "), phrase("bdi", "", unit.xfail_reason)),
      !isSpread &&
        (unit.met ? unit.rationale && phrase("p", "finding quiet", unit.rationale) : findingsOf(unit, current.attempt)),
    ),
    !isMatrix && current.attempt.response !== undefined && labelButtons(subjectOf(item, current.attempt, unit)),
    isSpread && columnGrid("", cells()),
  );
  return having(row, { key, looksAt: unit.of });
}

/** Picks out a unit test and its evidence. A test that quotes nothing leads to the part of the answer that it is on. */
function pointAt(key, scroll) {
  const view = byId("case");
  const rows = [...view.querySelectorAll(".unit")];
  for (const row of rows) row.classList.toggle("pointed", row.key === key);
  const places = [...view.querySelectorAll("mark, .step")].filter((node) =>
    node.classList.toggle("pointed", node.keys.includes(key)),
  );
  const row = rows.find((row) => row.key === key);
  if (row && scroll) {
    const part = { context: ".passages", tool_output: ".steps", plan: ".plan, .steps" }[row.looksAt];
    for (const place of places.length ? places.toReversed() : [view.querySelector(part ?? ".answers") ?? row]) {
      const details = place.closest("details");
      if (details) details.open = true;
      place.scrollIntoView({ block: "nearest" });
    }
  }
  return Boolean(row);
}

function attemptTabs(result, chosen, item) {
  const tabs = result.attempts.map((attempt, index) => {
    const choose = () => {
      go({ ...readAddress(), ...nameOf(item), attempt: index + 1 }, { replace: true, stay: true });
      byId("case").querySelector(".tabs [aria-pressed=true]").focus();
    };
    const tone = { pass: "good", review: "warn" }[attempt.verdict] ?? "bad";
    return having(button(tone, choose, `${index + 1}: ${attempt.verdict ?? "not gated"} ${fixed(attempt.score)}`), {
      ariaPressed: String(attempt === chosen),
    });
  });
  const { stdev, agreement } = result.reliability ?? {};
  const spread = result.reliability && `stdev ${fixed(stdev)} · ${Math.round(agreement * 100)}% of the answers agree`;
  return element("p", "tabs", element("small", "", "Attempt"), tabs, element("small", "", spread));
}

function copyLinkButton(item) {
  const copy = button(
    "",
    async () => {
      const { attempt, unit } = readAddress();
      const address = addressOf({ view: "cases", ...nameOf(item), attempt, unit });
      try {
        await navigator.clipboard.writeText(location.href.split("#")[0] + address);
        copy.textContent = "Copied";
        setTimeout(() => (copy.textContent = "Copy link"), 2000);
      } catch {
        go({ ...readAddress(), ...nameOf(item) }, { replace: true, stay: true });
        copy.textContent = "Copy it from the address bar";
      }
    },
    "Copy link",
  );
  return having(copy, { ariaLive: "polite" });
}

/** One of our own messages, in which backticks set off code. */
const message = (className, text) =>
  element(
    "p",
    className,
    text.split(/`([^`\n]+)`/).map((part, n) => (n % 2 ? element("code", "", part) : part)),
  );

function caseHead(item) {
  const result = isMatrix ? {} : item.results[0];
  const known = result.xfail !== undefined && `Marked xfail${result.xfail && `: ${result.xfail}`}`;
  const reasons = [known, ...(result.reasons ?? [])].filter(Boolean).map((reason) => message("", reason));
  const notes = [...(result.notes ?? []), result.advice].map((note) => note && message("note", note));
  const dimensions = Object.entries(result.dimensions ?? {}).map(([name, score]) => `${name} ${fixed(score)}`);
  const score = !isMatrix && [
    standingBadge(result),
    result.score && element("b", "figure", fixed(result.score)),
    changeFigure(result),
  ];
  const title = element(
    "div",
    "case-title",
    having(phrase("h2", "", item.id), { tabIndex: -1 }),
    element("span", "case-score", score),
  );
  const place = element("p", "note", dotted(item.location ?? item.suite, item.segments ?? [], dimensions));
  return [
    element("div", "case-head", element("div", "", title, place), copyLinkButton(item)),
    reasons.length ? element("div", `reasons ${result.standing}`, reasons, notes) : notes,
  ];
}

function caseView(item, attempt) {
  const columns = columnsOf(item, attempt);
  const keys = [
    ...new Set(columns.flatMap((column) => (column.isBaseline ? [] : (column.attempt?.units ?? []).map(unitKey)))),
  ];
  const unmetIn = (key) =>
    columns
      .filter((column) => !column.isBaseline)
      .map((column) => unitIn(column, key))
      .filter(isUnmet);
  const urgency = (key) => {
    const [unit] = unmetIn(key);
    return (
      100 * Boolean(unit.xfail) -
      20 * Boolean(item.results[0]?.lost?.includes(key)) -
      10 * Boolean(unit.blocking) +
      (unit.score ?? 0)
    );
  };
  const unmet = keys.filter((key) => unmetIn(key).length).sort((a, b) => urgency(a) - urgency(b));
  const met = keys.filter((key) => !unmetIn(key).length);
  const tests = (title, keys) => {
    const aside =
      !isMatrix &&
      attempt?.response !== undefined &&
      having(element("small", "aside", "Your label"), { ariaHidden: "true" });
    const rows = keys.map((key) => unitView(item, columns, key));
    return (
      rows.length > 0 && block([title, element("small", "", String(rows.length)), aside], element("ul", "units", rows))
    );
  };
  const isScored = unmet.some((key) => unmetIn(key).some((unit) => unit.score));
  const quotes = (column, part) => quotesOf(column, columns, part);
  return [
    caseHead(item),
    !isMatrix && item.results[0].attempts.length > 1 && attemptTabs(item.results[0], attempt, item),
    item.query !== undefined && block("Query", queryView(item.query)),
    tests(isMatrix ? "Not met in some run" : isScored ? "Not met" : "No score", unmet),
    columns.some((column) => column.attempt) && answersView(item, columns),
    partView(
      "Plan",
      columns,
      (own) => own.plan,
      (column) => element("div", "plan", userText(column.attempt.plan, { quotes: quotes(column, "plan") })),
    ),
    partView(
      "Tool calls",
      columns,
      (own) => own.hasTrajectory,
      (column) => stepsView(column.attempt, quotes(column, "tool_output")),
    ),
    tests("Met", met),
    item.gold && block("Gold answer", userText(item.gold)),
    partView(
      "Context",
      columns,
      (own) => own.context,
      (column) => passagesView(column.attempt.context, quotes(column, "context")),
    ),
    item.vars && block("Vars", userText(item.vars)),
  ];
}
