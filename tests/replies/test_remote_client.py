from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from chat_stand_in import chat_server, finish
from modeling_trip import InputError, ServerError
from modeling_trip.evaluation.simulation import _chat_model
from modeling_trip.options import ServerOptions
from modeling_trip.replies.remote_client import REASONING_TOKENS, RemoteClient
from modeling_trip.replies.remote_writer import RemoteChat
from modeling_trip.replies.writer import Recipient, ReplyOptions
from support import wait_until

HELLO = [{"role": "user", "content": "Hello!"}]


def client_of(server, *script, url=None, **settings):
    server.script = list(script)
    return RemoteClient(url or server.url, ServerOptions(**{"retries": 0} | settings))


def texts(client, recipient=None, can_restart=False, **options):
    return list(client.ask(HELLO, ReplyOptions(**options), recipient or Recipient(), can_restart))


def letters(text, reason="stop"):
    return [*({"content": letter} for letter in text), finish(reason)]


@pytest.mark.parametrize(
    "answer",
    [
        letters("<think>\nSecret.\n</think>\n\nHi, 1 < 2."),
        letters("Hi, <THINKING>Secret.</THINKING>1 < 2."),
        letters("[THINK]Secret.[/THINK]Hi, 1 < 2.<thought>Secret"),
        [{"reasoning_content": "Secret."}, *letters("Hi, 1 < 2.")],
        [{"content": [{"type": "thinking", "thinking": "Secret."}, {"type": "text", "text": "Hi, 1 < 2."}]}, finish()],
    ],
)
def test_no_piece_of_a_reply_holds_reasoning(server, answer):
    *begun, reply = texts(client_of(server, answer))
    assert reply == "Hi, 1 < 2."
    assert all(map(reply.startswith, begun))


def test_reasoning_whose_opening_tag_was_in_the_prompt_is_dropped_and_then_held_back(server):
    client = client_of(server, *[letters("Secret.</think>Hi.")] * 2)
    assert texts(client, can_restart=True)[-1] == "Hi."
    assert set(texts(client)) == {"H", "Hi", "Hi."}


@pytest.mark.parametrize("thought", [[{"reasoning": "Hm"}], [{"content": "<think>Hm"}], []])
def test_a_model_that_reasons_gets_room_for_it_but_no_longer_reply(server, thought):
    client = client_of(server, [*thought, finish("length")], "Yes, it is. And so on", "Hi.")
    assert texts(client, recipient := Recipient(), max_new_tokens=4)[-1] == "Yes, it is."
    assert recipient.was_cut
    assert texts(client, max_new_tokens=4)[-1] == "Hi."
    roomy = 4 + REASONING_TOKENS
    assert [body["max_tokens"] for _, body in server.requests] == [4, roomy, roomy if thought else 4]


def test_a_model_that_only_reasons_is_an_error_that_says_so(server):
    with pytest.raises(ServerError, match="only reasoned"):
        texts(client_of(server, *[letters("<think>Hm", "length")] * 2))


def test_fields_that_a_server_does_not_support_are_left_out_from_then_on(server):
    def strict(body):
        if "max_tokens" in body:
            return 400, {"error": {"message": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."}}
        if "temperature" in body:
            return 400, {"error": {"message": "Unsupported value: 'temperature' does not support 0 with this model."}}
        return "Hi."

    client = client_of(server, *[strict] * 4)
    assert texts(client)[-1] == texts(client)[-1] == "Hi."
    assert server.requests[-1][1]["max_completion_tokens"] == 80


def test_extra_fields_are_sent_and_null_leaves_one_out(server):
    texts(client_of(server, "Hi.", extra_body='{"reasoning_effort": "low", "temperature": null}'))
    ((_, body),) = server.requests
    assert body["reasoning_effort"] == "low"
    assert not body.keys() & {"temperature", "model", "top_p"}


@pytest.mark.parametrize(
    ("given", "asked"),
    [("", "/v1"), ("/v1/", "/v1"), ("/v1beta/openai/", "/v1beta/openai"), ("/api/chat/completions", "/api")],
)
def test_a_base_url_is_used_as_given_even_when_the_hub_is_offline(server, monkeypatch, given, asked):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    texts(client_of(server, "Hi.", url=server.url.removesuffix("/v1") + given))
    assert server.paths == [f"{asked}/chat/completions"]


def test_a_malformed_url_is_refused(server):
    with pytest.raises(InputError, match="port"):
        client_of(server, url="http://127.0.0.1:eighty/v1")


@pytest.mark.parametrize(
    "body",
    [{"error": {"message": "No."}}, {"error": "No."}, {"message": "No."}, {"detail": "No."}, [{"error": "No."}], "No."],
)
def test_an_error_is_given_in_the_servers_words(server, body):
    with pytest.raises(ServerError, match=r"answered 404 No\.$"):
        texts(client_of(server, (404, body), generator_model="any"))


def test_tokens_are_counted_as_the_server_reports_them(server):
    usage = {"choices": [], "usage": {"prompt_tokens": 30, "completion_tokens": 2}}
    texts(client_of(server, [*letters("Hello."), usage]), recipient := Recipient())
    assert (recipient.prompt_tokens, recipient.reply_tokens, recipient.was_cut) == (30, 2, False)


def test_a_hung_request_is_closed_when_its_recipient_leaves(server):
    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(texts, client_of(server, "STALL"), recipient := Recipient())
        wait_until(lambda: server.requests)
        recipient.has_left = True
        assert server.hung_up.wait(30)
    assert asking.result() == []


def test_openais_own_variables_are_not_sent(server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "made-up")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Key: made-up\nauthorization: made-up")
    texts(client_of(server, "Hi."))
    assert "made-up" not in str(server.requests[0][0])


def test_a_simulated_users_server_gets_only_its_own_key(server, monkeypatch):
    monkeypatch.setenv("TRIP_API_KEY", "generator")
    bot, server.script = SimpleNamespace(writer=RemoteChat(server.url)), ["Hi."]
    with chat_server("Hi.", "Hi.") as other:
        for url in (server.url, other.url):
            _chat_model(url, None, bot).answer(HELLO, 8)
        monkeypatch.setenv("TRIP_USER_API_KEY", "user")
        _chat_model(other.url, None, bot).answer(HELLO, 8)
    sent = [headers["Authorization"] for headers, _ in server.requests + other.requests]
    assert sent == ["Bearer generator", "Bearer none", "Bearer user"]
