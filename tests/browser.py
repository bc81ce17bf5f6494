"""Chromium, and servers in this process for it to visit."""

import shutil
import socket
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright
from uvicorn import Config, Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 664}


@contextmanager
def chromium():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@contextmanager
def tab(browser, size=DESKTOP):
    """It fails if a script does, or if the page breaks its own content security policy."""
    faults = []
    with browser.new_context(viewport=size) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield page
    assert faults == []


@contextmanager
def served(app, port=0):
    with socket.create_server(("127.0.0.1", port)) as listening:
        server = Server(Config(app, log_level="critical", timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=[[listening]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def tab_to(page, control):
    """With the keyboard alone."""
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")
