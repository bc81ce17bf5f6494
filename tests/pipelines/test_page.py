import shutil

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from support import FILM, free_port, running, write_lines

QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def site(bot_dir, tmp_path_factory):
    """`trip serve` itself."""
    catalogue, port = write_lines(tmp_path_factory.mktemp("site") / "films.jsonl", FILM["knowledge"]), free_port()
    flags = ["--model", bot_dir, "--knowledge", catalogue, "--target", *FILM["target"], "--port", port]
    with running(["-m", "modeling_trip.cli", "serve", *flags], f"http://127.0.0.1:{port}") as url:
        yield url


def test_the_page_takes_no_file_or_url_and_no_other_host_name(site):
    shaped_like_a_file = {"path": f"{site}/health", "meta": {"_type": "gradio.FileData"}}
    assert httpx.get(f"{site}/gradio_api/file=setup.py").status_code == 403
    assert httpx.post(f"{site}/gradio_api/upload").status_code == 403
    assert httpx.post(f"{site}/gradio_api/queue/join", json={"data": [shaped_like_a_file]}).status_code == 403
    assert httpx.get(f"{site}/health", headers={"host": "another.example"}).status_code == 400


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not installed")
def test_a_browser_chats_through_the_page_and_markup_shows_as_text(site, tmp_path):
    name = "<b>Ash</b> & *Co*"
    (tmp_path / "mine.csv").write_text(f"Name,Studio\n<i>Up</i>,{name}\n")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET_BROWSER).new_page()
        page.route(lambda url: not url.startswith(site), lambda route: route.abort())
        expect.set_options(timeout=30_000)
        page.goto(site)

        def say(text, expected):
            page.get_by_label("Your message").fill(text)
            page.keyboard.press("Enter")
            expect(page.locator("#plan")).to_contain_text(expected)

        say("Hello!", "Plan Greet > Chat: Amber Studio > Recommend film: Silver River")
        say("I am fine, thanks.", "Plan Chat: Amber Studio")
        expect(page.locator("#chat .assistant").last).to_have_text("Glad to hear it. Do you know Amber Studio?")
        for shown in ("Backward", "Forward", "Quiet Garden"):
            expect(page.locator("#plan")).to_contain_text(shown)

        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload a catalogue").click()
        chooser.value.set_files(tmp_path / "mine.csv")
        expect(page.get_by_label("Target topic")).to_have_value("Any item that suits")
        say("<u>Hello!</u>", "Recommend film: <i>Up</i>")
        expect(page.locator("#plan svg")).to_contain_text(name)
        expect(page.locator("#chat .user")).to_have_text("<u>Hello!</u>")
        assert page.locator("#plan i, #plan svg b, #chat u").count() == 0
