const STORAGE_KEY = `pytest-lmunit-labels-${data.run}`;
const downloadButton = document.getElementById("download");
const labelKey = (item, unit) => JSON.stringify([item.suite, item.id, unit]);
const labels = storedLabels();

// Storage is only for surviving a reload. A browser may forbid it, as in a sandboxed frame.
function storedLabels() {
  try {
    return new Map(JSON.parse(localStorage.getItem(STORAGE_KEY)));
  } catch {
    return new Map();
  }
}

function storeLabels() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify([...labels]));
  } catch {
    window.onbeforeunload = (event) => event.preventDefault();
  }
}

const labelOf = (item, unit = null) => labels.get(labelKey(item, unit))?.human;

function setLabel(item, unit, human) {
  if (human) labels.set(labelKey(item, unit), { suite: item.suite, case: item.id, unit, human, answer: item.answer });
  else labels.delete(labelKey(item, unit));
  storeLabels();
  showLabelCount();
}

function showLabelCount() {
  downloadButton.disabled = !labels.size;
  downloadButton.textContent = labels.size ? `Download labels (${labels.size})` : "Download labels";
}

/** Pass and fail buttons for a case, or for one of its unit tests. Pressing the chosen one again clears it. */
function labelButtons(item, unit, onChange) {
  const show = () => {
    for (const choice of choices) choice.ariaPressed = String(labelOf(item, unit) === choice.textContent);
  };
  const choices = ["pass", "fail"].map((human) =>
    button(human === "pass" ? "good" : "bad", human, () => {
      setLabel(item, unit, labelOf(item, unit) === human ? null : human);
      show();
      onChange?.();
    }),
  );
  show();
  const group = element("span", "labels", choices);
  group.role = "group";
  group.ariaLabel = `Your label for ${unit ?? "the case"}`;
  return group;
}

downloadButton.addEventListener("click", () => {
  const file = JSON.stringify({ schema_version: data.labelsVersion, labels: [...labels.values()] }, null, 2);
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([`${file}\n`], { type: "application/json" }));
  link.download = "lmunit-labels.json";
  link.click();
  window.onbeforeunload = null;
});
showLabelCount();
