import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import openai
import pytest
from modeling_trip.pipelines.batching import Batcher

import toy
from modeling_trip import InputError, Sample
from serving import serving
from support import FILM, wait_until

KEY = "a-test-key"


@pytest.fixture(scope="module")
def client(bot):
    with serving(bot) as (client, _):
        yield client


def test_a_turn_is_the_pipelines_result_with_the_servers_setting_or_its_own(client, bot, samples):
    assert client.post("/v1/turn", json={"conversation": ["Hello!"]}).json() == bot(FILM)
    assert client.post("/v1/turn", json=samples[2] | {"plan_only": True}).json() == bot(samples[2], plan_only=True)
    assert client.post("/v1/turn", json={"conversation": ["Hello!"], "max_turns": 1}).json()["target_reached"]
    assert client.get("/health").json()["status"] == "ok"
    assert "max_turns" in client.get("/openapi.json").json()["components"]["schemas"]["TurnRequest"]["properties"]


def test_null_knowledge_keeps_the_servers_catalogue_and_an_empty_list_replaces_it(client, bot):
    said = [{"role": "user", "content": "Hello!"}]
    assert client.post("/v1/turn", json={"conversation": said, "knowledge": None}).json() == bot(FILM)
    assert client.post("/v1/chat/completions", json={"messages": said, "knowledge": None}).json()["trip"] == bot(FILM)
    assert client.post("/v1/turn", json={"conversation": said, "knowledge": []}).json() != bot(FILM)


def test_the_openai_client_holds_a_streamed_conversation(client, bot):
    chat = openai.OpenAI(base_url=str(client.base_url.join("/v1")), api_key="none")
    (model,), messages = chat.models.list(), [{"role": "system", "content": "Be brief."}]
    for utterance in ["Hello!", "I am fine, thanks.", "Yes, I am a fan."]:
        messages.append({"role": "user", "content": utterance})
        chunks = list(chat.chat.completions.create(model=model.id, messages=messages, stream=True, max_tokens=4096))
        messages.append(
            {"role": "assistant", "content": "".join(each.choices[0].delta.content or "" for each in chunks)}
        )
    assert len(chunks) > 4
    assert messages[-1]["content"] == chunks[-1].trip["response"] == "Then you should try the film Silver River."
    own = {"target": ["Recommend dish", "Velvet Soup"], "knowledge": [["Coral Diner", "Serves", "Velvet Soup"]]}
    answer = chat.chat.completions.create(model=model.id, messages=messages[:4], extra_body=own)
    assert answer.trip["target"] == own["target"]
    assert answer.choices[0].message.content == bot(own | {"conversation": messages[1:4]})["response"]


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("/v1/turn", b"{", 400, "valid JSON"),
        ("/v1/turn", b"\xff", 400, "valid JSON"),
        ("/v1/turn", b" " * 10_000_001, 413, "limit of 10,000,000 bytes"),
        ("/v1/turn", {}, 422, "field 'conversation' is missing"),
        ("/v1/turn", {"conversation": [{"role": "user"}]}, 422, "conversation[0].content"),
        ("/v1/turn", {"conversation": ["\ud800"]}, 422, "conversation[0]"),
        ("/v1/turn", {"conversation": ["x"] * 1001}, 422, "limit of 1,000"),
        ("/v1/turn", {"conversation": [], "knowledge": "catalogue.csv"}, 422, "expected a list of triples"),
        ("/v1/turn", {"conversation": [], "generator": "other"}, 422, "unknown option 'generator'"),
        ("/v1/turn", {"conversation": [], "target": ["Say", "x " * 9000], "max_turns": 1}, 422, "generator's limit"),
        ("/v1/chat/completions", {"messages": [{"role": "robot", "content": "x"}], "stream": True}, 422, "[0].role"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_a_4xx_that_names_the_cause(client, path, body, status, message):
    content = body if isinstance(body, bytes) else json.dumps(body)
    answer = client.post(path, content=content, headers={"content-type": "application/json"})
    assert answer.status_code == status
    assert message in answer.json()["error"]["message"]


def test_with_a_key_only_health_is_open(bot):
    with serving(bot, KEY) as (client, _):
        statuses = [client.get("/v1/models", headers={"authorization": f"Bearer {key}"}).status_code for key in "ab"]
        assert (
            statuses == [401, 401] == [client.post(path).status_code for path in ("/v1/turn", "/v1/chat/completions")]
        )
        assert client.get("/v1/models", headers={"authorization": f"Bearer {KEY}"}).status_code == 200
        assert [client.get(path).status_code for path in ("/health", "/metrics")] == [200, 401]


def test_32_clients_each_get_their_own_answer_or_busy(bot, monkeypatch):
    samples = toy.turns(30, seed=5)[:96]
    expected, sizes, tell = bot(samples), [], bot.tell
    monkeypatch.setattr(bot, "tell", lambda batch, *rest: sizes.append(len(batch)) or tell(batch, *rest))
    with serving(bot, batch_size=8, queue_size=12) as (client, service), ThreadPoolExecutor(32) as pool:
        with bot.writer.in_use:  # holds the worker until the queue has overflowed
            asked = [pool.submit(client.post, "/v1/turn", json=sample) for sample in samples[:32]]
            wait_until(lambda: any(each.done() for each in asked))
            assert len(service.batcher.waiting) == 12
        answers = [each.result() for each in asked]
        answers += pool.map(lambda sample: client.post("/v1/turn", json=sample), samples[32:])
    assert {answer.status_code for answer in answers} == {200, 503}
    for answer, result in zip(answers, expected, strict=True):
        assert answer.json() == result if answer.status_code == 200 else "busy" in answer.json()["error"]["message"]
    assert max(sizes) == 8


@pytest.mark.parametrize("guarantee", [True, False])
def test_requests_with_different_limits_share_a_batch_and_get_what_they_would_alone(bot, monkeypatch, guarantee):
    batcher, sizes, tell = Batcher(bot), [], bot.tell
    monkeypatch.setattr(
        bot, "tell", lambda batch, *rest, **more: sizes.append(len(batch)) or tell(batch, *rest, **more)
    )
    samples, limits, results = toy.turns(3, seed=5)[:5], [2, 40, 7, 3, 11], [SimpleQueue() for _ in range(5)]
    with batcher._changed:
        for sample, limit, own in zip(samples, limits, results, strict=True):
            batcher.submit(Sample(**sample), {"max_new_tokens": limit, "guarantee": guarantee}, own.put, stream=False)
    for sample, limit, own in zip(samples, limits, results, strict=True):
        assert own.get(timeout=30) == bot(sample, max_new_tokens=limit, guarantee=guarantee)
    assert sizes == [5]


def test_a_small_request_does_not_wait_for_a_large_one(bot, monkeypatch):
    begun, released, tell = threading.Event(), threading.Event(), bot.tell

    def hold_the_large(turns, recipients):
        if len(turns[0].conversation) > 1:
            begun.set()
            assert released.wait(30)
        return tell(turns, recipients)

    monkeypatch.setattr(bot, "tell", hold_the_large)
    with serving(bot) as (client, _), ThreadPoolExecutor(1) as pool:
        large = pool.submit(client.post, "/v1/turn", json={"conversation": ["Hello! " * 2000] * 5})
        assert begun.wait(30)
        assert client.post("/v1/turn", json={"conversation": ["Hello!"]}).json() == bot(FILM)
        released.set()
        assert large.result().status_code == 200


def test_a_chat_front_end_gets_usage_and_a_true_finish_reason(client, bot):
    chat = openai.OpenAI(base_url=str(client.base_url.join("/v1")), api_key="none")
    asked = {"model": chat.models.retrieve("trip-dialogue").id, "messages": [{"role": "user", "content": "Hello!"}]}
    whole = chat.chat.completions.create(**asked, top_p=0, temperature=2, max_completion_tokens=None)
    assert (whole.choices[0].message.content, whole.choices[0].finish_reason) == (bot(FILM)["response"], "stop")
    *_, last, counted = chat.chat.completions.create(
        **asked, max_completion_tokens=None, max_tokens=2, stream=True, stream_options={"include_usage": True}
    )
    assert last.choices[0].finish_reason == "length"
    assert (counted.usage.completion_tokens, counted.usage.total_tokens) == (2, whole.usage.prompt_tokens + 2)
    assert whole.usage.prompt_tokens > whole.usage.completion_tokens > 2
    with pytest.raises(openai.NotFoundError):
        chat.models.retrieve("some/other")


def test_a_fault_does_not_fail_its_batch(bot):
    batcher, events = Batcher(bot), [SimpleQueue() for _ in range(3)]
    too_long = FILM | {"target": ["Say", "x " * 9000]}
    with batcher._changed:
        for sample, own in zip([FILM, too_long, FILM], events, strict=True):
            batcher.submit(Sample(**sample), {"max_turns": 1}, own.put, stream=False)
    first, fault, last = (own.get(timeout=30) for own in events)
    assert first == last == bot(FILM, max_turns=1)
    assert isinstance(fault, InputError)


@pytest.mark.parametrize("stream", [False, True])
def test_a_client_that_leaves_stops_its_work(bot, stream, monkeypatch):
    recipients, passes, tell = [], [], bot.tell
    monkeypatch.setattr(bot, "tell", lambda batch, own: recipients.extend(own) or tell(batch, own))

    def hold(*_):
        passes.append(1)
        if len(passes) == 2:
            connection.close()
            wait_until(lambda: recipients[0].has_left)

    body = json.dumps({"messages": [{"role": "user", "content": "Hello!"}], "stream": stream})
    head = "POST /v1/chat/completions HTTP/1.1\r\nHost: x\r\nContent-Type: application/json"
    with serving(bot) as (client, _), bot.writer.language_model.register_forward_hook(hold):
        connection = socket.create_connection(("127.0.0.1", client.base_url.port))
        connection.sendall(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        wait_until(lambda: recipients and recipients[0].has_left)
        with bot.writer.in_use:
            assert len(passes) == 2
