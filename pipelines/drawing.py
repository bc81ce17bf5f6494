"""A turn's plan, drawn on its knowledge graph as SVG."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import Any

from modeling_trip.data.text import name_key
from modeling_trip.knowledge.turn import Turn
from modeling_trip.results import Result

WIDTH, HEIGHT, NODE_WIDTH, NODE_HEIGHT, LABEL_LENGTH = 640, 330, 128, 24, 20
COLUMNS, NODES_A_COLUMN = 3, 8
ROUTES = {"backward": ("#2563eb", -84), "forward": ("#16a34a", 60), "plan": ("#ea580c", -56)}  # colour and bend
NOW = "|now"
Steps = Sequence[dict[str, Any]]
Point = tuple[float, float]


def draw(turn: Turn, result: Result) -> str:
    """The target is on the right, and each column is one hop further from it."""
    graph, target = turn.graph, name_key(turn.target_topic)
    paths = [(name, path["plan"]) for name, found in result.get("candidates", {}).items() for path in found]
    paths.append(("plan", result["plan"]))
    planned = {name_key(step["topic"]): step["topic"] for _, steps in paths for step in steps if step["topic"]}
    names, hops = {**graph.names, **planned, target: turn.target_topic, NOW: "now"}, graph.hops(target)

    columns = defaultdict(list, {COLUMNS: [NOW]})
    for entity in sorted(
        names.keys() - {NOW}, key=lambda each: (each not in planned, -len(graph.edges_at(each)), each)
    ):
        column = min(hops.get(entity, COLUMNS), COLUMNS - 1)
        if entity in planned or (len(columns[column]) < NODES_A_COLUMN and hops.get(entity, COLUMNS) < COLUMNS):
            columns[column].append(entity)
    places = {
        entity: (
            WIDTH - (column + 0.5) * WIDTH / (COLUMNS + 1),
            (_from_middle(row, len(own)) + 0.5) * HEIGHT / len(own),
        )
        for column, own in columns.items()
        for row, entity in enumerate(own)
    }

    shapes = [
        _line(places[edge.subject], places[edge.object], 0, f'stroke="#cbd5e1"><title>{escape(edge.relation)}</title>')
        for edge in graph.edges
        if edge.subject in places and edge.object in places
    ]
    for name, steps in paths:
        (colour, bend), stops = ROUTES[name], [NOW, *(name_key(step["topic"]) for step in steps if step["topic"])]
        style = f'stroke="{colour}" ' + ('stroke-width="4">' if name == "plan" else 'stroke-dasharray="5 4">')
        shapes += (_line(places[one], places[other], bend, style) for one, other in pairwise(stops) if one != other)
    chosen = {name_key(step["topic"] or "") for step in result["plan"]}
    shapes += (_node(names[entity], place, entity == target, entity in chosen) for entity, place in places.items())
    picture = f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="The plan">{"".join(shapes)}</svg>'
    return picture + _legend(result)


def _from_middle(rank: int, count: int) -> int:
    return sorted(range(count), key=lambda row: abs(row - (count - 1) / 2))[rank]


def _line(start: Point, end: Point, bend: int, rest: str) -> str:
    (x, y), (end_x, end_y) = start, end
    curve = f"M{x:.0f} {y:.0f}Q{(x + end_x) / 2:.0f} {(y + end_y) / 2 + bend:.0f} {end_x:.0f} {end_y:.0f}"
    return f'<path d="{curve}" fill="none" {rest}</path>'


def _node(name: str, place: Point, is_target: bool, is_planned: bool) -> str:
    fill = "#fdba74" if is_target else "#ffedd5" if is_planned else "#f8fafc"
    label = name if len(name) <= LABEL_LENGTH else name[: LABEL_LENGTH - 1] + "…"
    return (
        f'<g transform="translate({place[0]:.0f} {place[1]:.0f})"><title>{escape(name)}</title>'
        f'<rect x="{-NODE_WIDTH / 2}" y="{-NODE_HEIGHT / 2}" width="{NODE_WIDTH}" height="{NODE_HEIGHT}" rx="12" '
        f'fill="{fill}" stroke="#94a3b8"/><text y="4" text-anchor="middle" font-size="12" fill="#0f172a">'
        f"{escape(label)}</text></g>"
    )


def _legend(result: Result) -> str:
    state = " (turned down)" if result["target_declined"] else " (reached)" if result["target_reached"] else ""
    rows = [("plan", f"Plan{state}", result["plan"])]
    for name, found in result.get("candidates", {}).items():
        rows += ((name, f"{name.capitalize()} {path['likelihood']:.2f}", path["plan"]) for path in found)
    return "".join(
        f'<div style="font-size:13px"><b style="color:{ROUTES[name][0]}">{title}</b> {escape(as_line(steps))}</div>'
        for name, title, steps in rows
    )


def as_line(steps: Steps) -> str:
    return " > ".join(": ".join(filter(None, step.values())) for step in steps)
