"""A turn's plan, laid out on its knowledge graph. The page draws it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from modeling_trip.data.samples import Step
from modeling_trip.data.text import name_key
from modeling_trip.knowledge.turn import Turn
from modeling_trip.results import Result

COLUMNS, NODES_A_COLUMN = 3, 6
Steps = Sequence[dict[str, Any]]


def layout(turn: Turn, result: Result) -> dict[str, Any]:
    """Columns of entities that end with the target's, each one hop nearer to it, and the edges and paths among them."""
    turn = turn.aimed_at(Step(*result["target"] or result["plan"][-1].values()))
    graph, target = turn.graph, name_key(turn.target_topic)
    candidates = result.get("candidates", {}) if result["target"] else {}  # or they lead to one that was given up
    paths = [(kind, path["plan"]) for kind, found in candidates.items() for path in found]
    paths.append(("plan", result["plan"]))
    planned = {name_key(step["topic"]): step["topic"] for _, steps in paths for step in steps if step["topic"]}
    names, hops = graph.names | planned, graph.hops(target)

    columns: dict[int, list[str]] = defaultdict(list)
    for entity in sorted(names, key=lambda each: (each not in planned, -len(graph.edges_at(each)), each)):
        column = columns[min(hops.get(entity, COLUMNS), COLUMNS - 1)]
        if entity in planned or (len(column) < NODES_A_COLUMN and hops.get(entity, COLUMNS) < COLUMNS):
            column.insert(len(column) % 2 * len(column), entity)  # the first ones end up in the middle
    shown = {entity for column in columns.values() for entity in column}
    return {
        "columns": [[[each, names[each]] for each in own] for _, own in sorted(columns.items(), reverse=True) if own],
        "target": target if result["target"] else None,
        "edges": [
            [edge.subject, edge.object, edge.triple[1]] for edge in graph.edges if {edge.subject, edge.object} <= shown
        ],
        "paths": [[kind, [name_key(step["topic"]) for step in steps if step["topic"]]] for kind, steps in paths],
    }


def as_line(steps: Steps) -> str:
    return " > ".join(": ".join(filter(None, step.values())) for step in steps)
