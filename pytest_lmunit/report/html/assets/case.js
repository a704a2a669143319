// One case: why it has its result, its unmet unit tests, its answers, then the rest.

const standingBadge = (result) =>
  badge(result.fault ? `${result.fault} error` : data.standings[result.standing], `standing ${result.standing}`);

function changeFigure({ change }) {
  if (!change) return null;
  const { before, after, direction } = change;
  const size = fixed(Math.abs(after - before));
  const text = size === "0.00" ? direction : `${after > before ? "+" : "−"}${size}`;
  const figure = small(text, `figure ${direction === "worse" ? "bad" : "good"}`);
  return having(figure, { title: `${fixed(before)} → ${fixed(after)}` });
}

function attemptTabs(item, chosen) {
  const [{ attempts, reliability }] = item.results;
  const tabs = attempts.map((attempt, index) => {
    const choose = () => {
      go({ ...readAddress(), ...nameOf(item), attempt: index + 1 }, { replace: true, stay: true });
      byId("case").querySelector(".tabs [aria-pressed=true]").focus();
    };
    const tone = { pass: "good", review: "warn" }[attempt.verdict] ?? "bad";
    const tab = button(tone, choose, `${index + 1}: ${attempt.verdict ?? "not gated"} ${fixed(attempt.score)}`);
    return having(tab, { ariaPressed: String(attempt === chosen) });
  });
  const spread =
    reliability &&
    `stdev ${fixed(reliability.stdev)} · ${Math.round(reliability.agreement * 100)}% of the answers agree`;
  return element("p", "tabs", small("Attempt"), tabs, small(spread));
}

async function copyLink(item, pressed) {
  const { attempt, unit } = readAddress();
  try {
    await navigator.clipboard.writeText(
      location.href.split("#")[0] + addressOf({ view: "cases", ...nameOf(item), attempt, unit }),
    );
    pressed.textContent = "Copied";
    setTimeout(() => (pressed.textContent = "Copy link"), 2000);
  } catch {
    // There is no clipboard on a page that is served over plain HTTP.
    go({ ...readAddress(), ...nameOf(item) }, { replace: true, stay: true });
    pressed.textContent = "Copy it from the address bar";
  }
}

function caseHead(item) {
  const result = isMatrix ? {} : item.results[0];
  const known = result.xfail !== undefined && `Marked xfail${result.xfail && `: ${result.xfail}`}`;
  const reasons = [known, ...(result.reasons ?? [])].filter(Boolean).map((reason) => message("", reason));
  const notes = notesView([...(result.notes ?? []), result.advice]);
  const dimensions = Object.entries(result.dimensions ?? {}).map(([name, score]) => `${name} ${fixed(score)}`);
  const score = !isMatrix && [
    standingBadge(result),
    result.score && element("b", "figure", fixed(result.score)),
    changeFigure(result),
  ];
  const title = [having(phrase("h2", "", item.id), { tabIndex: -1 }), element("span", "case-score", score)];
  const place = element("p", "note", dotted(item.location ?? item.suite, item.segments ?? [], dimensions));
  const copy = having(
    button("", ({ target }) => copyLink(item, target), "Copy link"),
    { ariaLive: "polite" },
  );
  return [
    element("div", "case-head", element("div", "", element("div", "case-title", title), place), copy),
    reasons.length ? element("div", `reasons ${result.standing}`, element("div", "", reasons), notes) : notes,
  ];
}

function caseView(item, attempt) {
  const columns = columnsOf(item, attempt);
  const units = unitsOf(columns);
  const listOf = (test) => {
    const rows = units.filter(({ unit }) => test(unit)).map(({ key }) => unitView(item, columns, key));
    return rows.length > 0 && element("ul", "units", rows);
  };
  const tests = (title, test) => {
    const list = listOf(test);
    const aside = attempt?.response !== undefined && having(small("Your label", "aside"), { ariaHidden: "true" });
    return list && block([title, small(String(list.children.length)), aside], list);
  };
  const isScored = units.some(({ unit }) => !unit.met && unit.score);
  const isConversation = columns.some((column) => column.attempt?.turns && !column.isBaseline);
  const answers = isConversation
    ? conversationView(item, columns, (turn) => listOf((unit) => unit.met && unit.turn === turn))
    : columns.some((column) => column.attempt) && answersView(item, columns);
  return [
    caseHead(item),
    !isMatrix && item.results[0].attempts.length > 1 && attemptTabs(item, attempt),
    !isConversation && item.query !== undefined && block("Query", queryView(item.query)),
    tests(isMatrix ? "Not met in some run" : isScored ? "Not met" : "No score", isUnmet),
    answers,
    partView("Plan", columns),
    partView("Tool calls", columns),
    tests(isConversation ? "Met by the whole conversation" : "Met", (unit) => unit.met && !unit.turn),
    item.gold && block("Gold answer", userText(item.gold)),
    partView("Context", columns),
    item.vars && block("Vars", userText(item.vars)),
  ];
}
