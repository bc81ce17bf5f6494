// What the operator is told of a turn, and of a catalogue.
import { drawGraph } from "./graph.js";
import { element, factList, list } from "./parts.js";

const REACTIONS = {
  accepts: "The user accepts.",
  passes: "The user passes on it.",
  has_it: "The user has it already.",
  asks: "The user asks something.",
  complains: "The user complains.",
};
const asText = (step) => Object.values(step).filter(Boolean).join(": ");
const asLine = (steps) => steps.map(asText).join(" > ");

function findings(result) {
  const heard = REACTIONS[result.reaction] ?? "No question, and no verdict on an offer.";
  const rows = {
    Heard: heard + (result.handoff ? " A person should take over." : ""),
    Target: result.target ? asText(result.target) + (result.target_reached ? " (reached)" : "") : "None is left that this user may want.",
    Step: asText([result.action, result.topic]),
    Facts: factList(result.facts, "None."),
  };
  return element("dl", {}, Object.entries(rows).flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]));
}

export function reasons(result) {
  const ontoggle = ({ target }) => target.scrollIntoView({ block: "nearest" });
  return element("details", { class: "why", ontoggle }, element("summary", {}, "Why this reply"), findings(result));
}

export function turnReport(result) {
  if (!result) return element("p", { class: "quiet" }, "What the bot heard, its plan and its facts will be shown here.");
  const path = (kind, title, steps) => element("p", { class: "path" }, element("b", { class: kind }, title), ` ${asLine(steps)}`);
  const candidates = Object.entries((result.target && result.candidates) ?? {}).flatMap(([kind, found]) =>
    found.map((each) => path(kind, `${kind[0].toUpperCase()}${kind.slice(1)} ${each.likelihood.toFixed(2)}`, each.plan)),
  );
  return [
    findings(result),
    path("plan", "Plan", result.plan),
    drawGraph(result.graph),
    candidates.length && element("details", {}, element("summary", {}, "The candidates, drawn dashed"), candidates),
  ];
}

function table(header, rows) {
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  return rows.length && element("table", {}, row("th", header), rows.map((cells) => row("td", cells)));
}

export function overview({ lines, shown, hidden }) {
  if (!lines) return element("p", { class: "quiet" }, "The server has no catalogue, so the bot knows no facts.");
  return [list(lines), table(["Shown", "Kind", "Values"], shown), table(["Hidden", "Reason"], hidden)];
}
