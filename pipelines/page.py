"""The web page. The browser holds the conversation and any uploaded catalogue, and sends them with each turn."""

import json
from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any

import fastapi
import gradio

from modeling_trip import starter
from modeling_trip.data.samples import Step
from modeling_trip.errors import InputError, ServerError
from modeling_trip.knowledge.catalogue import Catalogue
from modeling_trip.results import step_of

from .batching import Busy, Event
from .bubbles import bubbles
from .drawing import draw
from .guards import is_key
from .service import Service

OWN, EXAMPLE, UPLOADED = "The server's", "Board games", "Uploaded"
ANY = "Any item that suits"
TOPICS_LISTED, SESSIONS_KEPT = 300, 16
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xml", ".json", ".jsonl")
# The file is read in the browser and sent as text, since Gradio's own upload would store it on the server.
PICK_FILE = f"""() => new Promise(resolve => {{
    const input = Object.assign(document.createElement("input"), {{type: "file", accept: "{",".join(SUFFIXES)}"}});
    input.onchange = () => {{
        const reader = new FileReader();
        reader.onload = () => resolve(input.files[0].name + "\\n" + reader.result);
        reader.readAsDataURL(input.files[0]);
    }};
    input.click();
}})"""
STYLE = """
#chat .said {max-width: 85%; width: fit-content; margin: 6px 0; padding: 8px 12px; border-radius: 12px; color: #0f172a}
#chat .user {margin-left: auto; background: #ffedd5}
#chat .assistant {background: #f1f5f9}
#chat .fault {background: #fee2e2}
"""


def add_page(app: fastapi.FastAPI, service: Service, key: str | None) -> None:
    """With a key, the page asks for it as the password."""
    gradio.mount_gradio_app(
        app,
        Page(service).blocks(),
        "/",
        auth=key and (lambda _, password: is_key(password, key)),
        theme=gradio.themes.Default(font=["system-ui", "sans-serif"], font_mono=["monospace"]),
        css=STYLE,
        footer_links=[],
        ssr_mode=False,
        run_history=False,
        enable_monitoring=False,
    )


class Page:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.catalogues = {OWN: service.catalogue} if service.catalogue else {}
        self.catalogues[EXAMPLE] = Catalogue.of(starter.CATALOGUE)

    def blocks(self) -> gradio.Blocks:
        first = next(iter(self.catalogues))
        topics = [ANY, *self.catalogues[first].subjects(TOPICS_LISTED)]
        own = self.service.targets
        target = (own[0][0], (len(own) == 1 and own[0][1]) or ANY) if own else starter.TARGET
        with gradio.Blocks(title="trip-dialogue", analytics_enabled=False, fill_width=True) as blocks:
            with gradio.Row(equal_height=True):
                source = gradio.Dropdown([*self.catalogues, UPLOADED], value=first, label="Catalogue")
                action = gradio.Textbox(target[0], label="Target action")
                topic = gradio.Dropdown(topics, value=target[1], label="Target topic", allow_custom_value=True)
                with gradio.Column(scale=0, min_width=200):
                    upload, restart = gradio.Button("Upload a catalogue"), gradio.Button("Start again")
            with gradio.Row():
                with gradio.Column(scale=2):
                    chat = gradio.HTML(elem_id="chat", min_height=330, max_height=480, autoscroll=True)
                    said = gradio.Textbox(label="Your message", placeholder="Say hello", submit_btn=True)
                with gradio.Column(scale=3):
                    plan = gradio.HTML(elem_id="plan")
            file, history = gradio.Textbox(visible="hidden"), gradio.Textbox("[]", visible="hidden")

            shown = [history, chat, plan]
            upload.click(None, None, file, js=PICK_FILE)
            file.change(lambda text: self.choose(UPLOADED, text), file, [source, topic, *shown])
            source.input(self.choose, [source, file], [source, topic, *shown])
            gradio.on([restart.click, topic.input], lambda: ("[]", "", ""), None, shown)
            inputs = [source, file, action, topic, history, said]
            said.submit(self.turn, inputs, [*shown, said], concurrency_limit=None, show_progress="minimal")
        blocks.state_session_capacity = SESSIONS_KEPT  # Gradio holds on to each session's latest inputs
        return blocks.queue(max_size=self.service.batcher.queue_size)

    def choose(self, source: str, file: str) -> tuple[Any, ...]:
        try:
            topics = [ANY, *self._catalogue(source, file).subjects(TOPICS_LISTED)]
        except InputError as error:
            return gradio.skip(), gradio.skip(), "[]", _bubbles([], error), ""
        return source, gradio.update(choices=topics, value=topics[0]), "[]", "", ""

    def turn(self, source: str, file: str, action: str, topic: str, history: str, said: str) -> Iterator[Any]:
        earlier = json.loads(history)
        messages = [*earlier, {"role": "user", "content": said}] if said.strip() else earlier
        events: SimpleQueue[Event] = SimpleQueue()
        try:
            catalogue, targets = self._catalogue(source, file), [(action, None if topic == ANY else topic)]
            if topic == ANY and source == OWN and len(self.service.targets) > 1:
                targets = list(self.service.targets)  # type: ignore[arg-type]
            elif topic != ANY and [(action, topic)] != list(self.service.targets):
                catalogue.require(topic, "Target topic")
            sample = {"targets": targets, "conversation": messages}
            turn = self.service.batcher.bot.turn_builder.turn(sample, "page", catalogue)
            recipient = self.service.batcher.submit(turn, {"return_candidates": True}, events.put, stream=True)
            reply: dict[str, Any] = {"role": "assistant", "content": ""}
            try:
                while isinstance(event := events.get(), str):
                    reply["content"] += event
                    yield gradio.skip(), _bubbles([*messages, reply]), gradio.skip(), ""
            finally:
                recipient.has_left = True
            if isinstance(event, Exception):
                raise event
        except (InputError, ServerError, Busy) as error:
            yield history, _bubbles(earlier, error), gradio.skip(), said
            return
        messages = [*messages, reply | step_of(event)]
        yield (
            json.dumps(messages),
            _bubbles(messages),
            draw(turn.aimed_at(Step(*event["target"] or event["plan"][-1].values())), event),
            gradio.skip(),
        )

    def _catalogue(self, source: str, file: str) -> Catalogue:
        return self.catalogues[source] if source in self.catalogues else _uploaded(file or "")


@lru_cache(maxsize=4)
def _uploaded(file: str) -> Catalogue:
    """`file` is a name, a line break, and the contents as a data URL."""
    name, _, contents = file.partition("\n")
    if (suffix := Path(name).suffix.lower()) not in SUFFIXES:
        raise InputError(f"upload a catalogue that ends in one of {', '.join(SUFFIXES)}")
    with TemporaryDirectory() as folder:
        path = Path(folder, f"catalogue{suffix}")
        path.write_bytes(b64decode(contents.partition(",")[2]))
        try:
            return Catalogue.of(path)
        except InputError as error:
            raise InputError(str(error).replace(str(path), name)) from None


def _bubbles(messages: list[dict[str, Any]], error: Exception | None = None) -> str:
    said = [(message["role"], message["content"]) for message in messages] + ([("fault", str(error))] if error else [])
    return bubbles(said)
