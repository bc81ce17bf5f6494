import httpx
import pytest
from modeling_trip.pipelines import server as http

from support import FILM, free_port, running, wait_until, write_lines

SHOP = "https://shop.example"


@pytest.mark.parametrize(
    ("flags", "key", "is_public"),
    [
        ([], "", False),
        (["--host", "::1"], "", False),
        (["--public"], "a-key", True),
        (["--host", "0.0.0.0"], "", True),
        (["--host", "0.0.0.0"], "a-key", False),
        (["--host", "0.0.0.0", "--no-public"], "", False),
    ],
)
def test_a_server_is_public_beyond_loopback_unless_it_has_a_key(trip, bot_dir, monkeypatch, flags, key, is_public):
    services = []
    monkeypatch.setenv("TRIP_SERVER_KEY", key)
    monkeypatch.setattr(http, "create_app", lambda service, *_: services.append(service))
    monkeypatch.setattr(http, "listen", lambda *_: None)
    assert not trip("serve", "--model", bot_dir, "--no-page", "--target", *FILM["target"], *flags)[0]
    assert services[0].is_public == (services[0].rate_limit is not None) == is_public


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--public"], "needs --target"), (["--cors-origins", "shop.example"], "expected a scheme")],
)
def test_flags_that_cannot_work_are_refused(trip, flags, message):
    code, _, error = trip("serve", *flags)
    assert code
    assert message in error


def test_a_deployed_server(bot_dir, tmp_path, capfd):
    catalogue, port = write_lines(tmp_path / "films.jsonl", FILM["knowledge"]), free_port()
    flags = ["--model", bot_dir, "--knowledge", catalogue, "--target", *FILM["target"], "--port", port, "--no-page"]
    flags += ["--public", "--rate-limit", 1, "--allowed-hosts", "host.docker.internal", "--cors-origins", SHOP]
    with running(["-m", "modeling_trip.cli", "serve", *flags], f"http://127.0.0.1:{port}") as url:
        assert httpx.get(f"{url}/health", headers={"host": "host.docker.internal:80"}).status_code == 200
        assert "--allowed-hosts" in httpx.get(f"{url}/health", headers={"host": "another.example"}).text

        for origin, allowed in ((SHOP, SHOP), ("https://another.example", None)):
            asked = {"origin": origin, "access-control-request-method": "POST"}
            assert httpx.options(f"{url}/v1/turn", headers=asked).headers.get("access-control-allow-origin") == allowed

        for claimed, status in (("192.0.2.1", 200), ("192.0.2.2", 429)):
            answer = httpx.post(f"{url}/v1/turn", json={"conversation": []}, headers={"x-forwarded-for": claimed})
            assert answer.status_code == status

        write_lines(catalogue, FILM["knowledge"][:3])
        wait_until(lambda: 'reloads_total{outcome="taken"} 1' in httpx.get(f"{url}/metrics").text)
    assert '"POST /v1/turn HTTP/1.1" 429' in capfd.readouterr().out
