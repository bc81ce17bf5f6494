// A plan on its knowledge graph. The names are ordinary text, which wraps and keeps its size; lines are laid under them.
import { element, fill } from "./parts.js";

const BENDS = { edge: 0, backward: -80, forward: 60, plan: -40 };
const NOW = null;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return fill(made, ...children);
}

export function drawGraph({ columns, target, edges, paths }) {
  const [nodes, planned] = [new Map(), paths.at(-1)[1]];
  // The plan passes over the names that it skips, or it would seem to stop at them.
  const [under, over] = ["under", "over"].map((layer) => shape("svg", { class: layer }));

  function node([entity, name]) {
    const kind = entity === NOW ? "now" : entity === target ? "target" : planned.includes(entity) ? "planned" : "";
    return nodes.set(entity, element("span", { class: `node ${kind}`, title: name }, element("span", {}, name))).get(entity);
  }

  function line(kind, from, to, title) {
    const [[x, y], [endX, endY]] = [from, to].map((entity) => {
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = nodes.get(entity);
      return [offsetLeft + offsetWidth / 2, offsetTop + offsetHeight / 2];
    });
    const bend = BENDS[kind] / (Math.hypot(endX - x, endY - y) || 1);
    const middle = [(x + endX) / 2 - (endY - y) * bend, (y + endY) / 2 + (endX - x) * bend];
    return shape("path", { class: kind, d: `M${x},${y}Q${middle} ${endX},${endY}` }, title && shape("title", {}, title));
  }

  const graph = element(
    "div",
    { class: "graph", role: "img", "aria-label": "The plan, drawn on the knowledge graph" },
    [under, over],
    [[[NOW, "now"]], ...columns].map((column) => element("div", {}, column.map(node))),
  );
  new ResizeObserver(() => {
    const routes = paths.map(([kind, stops]) => stops.map((stop, at) => line(kind, stops[at - 1] ?? NOW, stop)));
    fill(over, routes.pop());
    fill(under, edges.map((edge) => line("edge", ...edge)), ...routes);
  }).observe(graph);
  return graph;
}
