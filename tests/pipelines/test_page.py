import gzip
import io
import json

import httpx
import openpyxl
import pyarrow
import pytest
from modeling_trip.pipelines.batching import Batcher
from modeling_trip.pipelines.drawing import layout
from modeling_trip.pipelines.page import add_page
from modeling_trip.pipelines.server import create_app
from modeling_trip.pipelines.service import Service
from playwright.sync_api import expect
from pyarrow import parquet

from browser import DESKTOP, PHONE, chromium, say, served, tab, tab_to
from modeling_trip import Catalogue
from modeling_trip.knowledge.turn import Turn
from modeling_trip.pipeline import load_pipeline
from support import FILM, FORMAT_1, ROOT, free_port, running, write_lines

ROWS = [["Name", "Colour", "Cost price"], ["Café Mug", "blue", "3.17"], ["Jug", "red", "4.61"]]
CSV = "".join(",".join(row) + "\n" for row in ROWS)


@pytest.fixture(scope="module")
def bot():
    return load_pipeline(FORMAT_1)


def site(bot, port=0, key=None, targets=(FILM["target"],), **settings):
    service = Service(Batcher(bot), targets, Catalogue.of(FILM["knowledge"]), **settings)
    add_page(app := create_app(service, key), service)
    return served(app, port)


@pytest.fixture(scope="module")
def url(bot):
    with site(bot) as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def blank(browser):
    with tab(browser) as page:
        yield page


def visit(page, url):
    page.goto(url)
    expect(page.get_by_label("Target action")).not_to_have_value("")
    return page


@pytest.fixture
def page(blank, url):
    return visit(blank, url)


def expect_replies(page, count):
    expect(page.locator(".assistant:not([aria-busy])")).to_have_count(count)
    expect(page.locator(".said")).to_have_count(2 * count)


def upload(page, name, contents):
    page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": contents})


def put(url, name, contents, **how):
    return httpx.put(f"{url}/v1/page/catalogues", params={"name": name, **how}, content=contents, timeout=60)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_chat_by_keyboard_shows_the_pipelines_result_and_stays_in_view(page, bot, size):
    page.set_viewport_size(size)
    tab_to(page, box := page.get_by_label("Your message"))
    messages = []
    for count, text in enumerate(["Hello!", "I am fine, thanks.", "Yes, I am a fan.", *["Tell me more."] * 2], 1):
        page.keyboard.type(f"{text}\n")
        messages.append({"role": "user", "content": text})
        expect_replies(page, count)
        result = bot(FILM | {"conversation": messages})
        messages.append({"role": "assistant", "content": result["response"]} | result["plan"][0])
        expect(page.locator(".said").last).to_have_text(result["response"])
        expect(page.locator(".said").last).to_be_in_viewport(ratio=1)
        report = page.locator("#plan").text_content()
        assert all(" · ".join(fact) in report for fact in result["facts"])
        assert "Plan " + " > ".join(": ".join(filter(None, step.values())) for step in result["plan"]) in report
    expect(box).to_be_in_viewport(ratio=1)
    for shown in ("Backward", "Forward", "Quiet Garden", "Recommend film: Silver River"):
        expect(page.locator("#plan")).to_contain_text(shown)
    assert page.locator(".node.target span").bounding_box()["height"] >= 13
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_no_slip_reload_cut_or_refused_upload_loses_the_chat(page):
    say(page, "Hello!")
    expect_replies(page, 1)
    tab_to(page, page.locator("#catalogue"))
    page.keyboard.press("ArrowDown")
    expect(page.get_by_label("Target topic")).to_have_value("Harbour Lights")
    page.keyboard.press("ArrowUp")
    tab_to(page, page.get_by_label("Your message"))
    page.keyboard.type("half a thou")
    page.reload()
    expect(page.get_by_label("Target topic")).to_have_value("Silver River")
    expect(page.get_by_label("Your message")).to_have_value("half a thou")
    expect(page.locator(".node.target")).to_have_text("Silver River")

    upload(page, "photo.png", b"\x89PNG\0")
    expect(page.locator("#refusal")).to_contain_text("photo.png: not a kind of file that can be read")
    expect(page.locator("#refusal")).to_be_in_viewport(ratio=1)
    upload(page, "huge.csv", b" " * 10_000_001)
    expect(page.locator("#refusal")).to_contain_text("over the limit of 10 MB")

    page.context.set_offline(True)
    with page.expect_event("requestfailed"):
        say(page, "I am fine, thanks.")
    page.context.set_offline(False)
    expect_replies(page, 2)


def test_a_reply_under_way_gives_way_to_typing_a_new_target_a_reload_and_a_new_start(page, bot):
    with bot.writer.in_use:
        say(page, "Hello!")
        page.get_by_label("Target topic").fill("Quiet Garden")
        say(page, "and next")
        page.reload()
        expect(page.locator("[aria-busy]")).to_have_count(1)
    expect_replies(page, 1)
    expect(page.get_by_label("Your message")).to_have_value("and next")
    with bot.writer.in_use:
        page.get_by_label("Your message").press("Enter")
        expect(page.locator(".node.target")).to_have_text("Quiet Garden")
        page.get_by_label("Target topic").fill("Silver River")
        page.keyboard.press("Tab")
    expect_replies(page, 2)
    expect(page.locator(".node.target")).to_have_text("Silver River")
    with bot.writer.in_use:
        say(page, "Go on.")
        page.get_by_role("button", name="Start again").click()
    say(page, "Anew.")
    expect_replies(page, 1)
    expect(page.locator(".user")).to_have_text("Anew.")


def test_a_mistyped_target_names_the_nearest_and_a_blank_one_takes_any_item(page):
    page.get_by_label("Target topic").fill("Silvr River")
    say(page, "Hello!")
    for alert in ("#notice", "#chat .fault"):
        expect(page.locator(alert)).to_contain_text("not in the catalogue; the nearest names are 'Silver River'")
    expect(page.get_by_label("Your message")).to_have_value("Hello!")
    page.get_by_label("Target topic").fill("")
    page.get_by_label("Your message").press("Enter")
    expect_replies(page, 1)
    expect(page.locator(".node.target")).to_have_count(1)
    expect(page.locator("#notice")).to_be_empty()


def test_an_upload_from_excel_is_explained_read_again_and_outlasts_a_restart(blank, bot):
    page, port = blank, free_port()
    with site(bot, port) as url:
        upload(visit(page, url), "mine.csv", CSV.encode("cp1252"))
        expect(page.locator("#refusal")).to_contain_text("mine.csv: not UTF-8 text. Choose its “Encoding”.")
        page.get_by_label("Encoding").select_option("windows-1252")
        page.get_by_role("button", name="Read it again").click()
        expect(page.locator("#overview")).to_contain_text("2 items, named by 'Name': Café Mug; Jug")
        expect(page.locator("#overview table").last).to_contain_text("Cost price")
        expect(page.get_by_label("Target action")).to_have_value("Recommend")
        say(page, "Hello!")
        expect_replies(page, 1)
        upload(page, "mine.csv", f"{CSV}Bowl,green,1.23\n".encode("cp1252"))
        expect(page.locator("#overview")).to_contain_text("3 items")
    with site(bot, port):
        say(page, "Go on.")
        expect_replies(page, 2)


def test_markup_shows_as_text(page):
    upload(page, "<s>.json", json.dumps([["<i>Up</i>", "Studio", "<b>Ash</b> & *Co*"]]).encode())
    expect(page.locator("#overview")).to_contain_text("<i>Up</i>")
    say(page, "<u>Hello!</u>")
    expect(page.locator(".graph")).to_contain_text("<b>Ash</b> & *Co*")
    expect(page.locator(".user")).to_have_text("<u>Hello!</u>")
    assert page.locator("i, u, s, .graph b").count() == 0


def test_the_page_asks_for_the_key(blank, bot):
    with site(bot, key="a-test-key") as url:
        assert put(url, "mine.csv", CSV).status_code == httpx.get(f"{url}/v1/page/catalogues").status_code == 401
        blank.goto(url)
        for key in ("wröng ключ", "a-test-key"):
            expect(blank.get_by_text("That key is wrong.")).to_have_count(int(key == "a-test-key"))
            blank.get_by_label("Key").fill(key)
            blank.keyboard.press("Enter")
        expect(blank.get_by_label("Target topic")).to_have_value("Silver River")
        say(visit(blank, url), "Hello!")
        expect_replies(blank, 1)


def test_a_customer_gets_the_chat_alone(blank, bot):
    with site(bot, is_public=True) as url:
        blank.goto(url)
        for count, text in enumerate(["Hello!", "I am fine, thanks."], 1):
            say(blank, text)
            expect_replies(blank, count)
        assert blank.locator("input, select, details").count() == 1
        assert "Silver River" not in blank.content() + blank.evaluate("JSON.stringify(sessionStorage)")
        assert put(url, "mine.csv", CSV).status_code == httpx.get(f"{url}/v1/page/catalogues").status_code == 404


def files():
    records = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
    book, workbook, table = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(workbook)
    parquet.write_table(pyarrow.Table.from_pylist(records), table)
    return {
        "my.shop.CSV": CSV.encode(),
        "a.tsv.gz": gzip.compress(CSV.replace(",", "\t").encode()),
        "../a.xlsx": workbook.getvalue(),
        "a.parquet": table.getvalue(),
        "a.json": json.dumps(records).encode(),
        "a.ndjson": "\n".join(map(json.dumps, records)).encode(),
    }


@pytest.mark.parametrize("name", files())
def test_every_kind_of_file_is_read_and_no_hidden_cell_comes_back(url, name):
    read = put(url, name, files()[name])
    assert [[row[0] for row in read.json()[part]] for part in ("shown", "hidden")] == [["Colour"], ["Cost price"]]
    sent = {"catalogue": read.json()["id"], "topic": "café mug", "messages": ["What is the cost price of Café Mug?"]}
    answer = httpx.post(f"{url}/v1/page/turn", json=sent, timeout=60)
    assert "blue" in answer.text
    assert "3.17" not in read.text + answer.text


def test_a_feed_is_read_and_messages_name_the_pages_controls_and_not_flags(url):
    assert put(url, "feed.xml", (ROOT / "tests/knowledge/catalogues/feed.xml").read_bytes()).json()["shown"]
    assert "“Hide”: there is no column 'Color'" in put(url, "a.csv", CSV, hide="Color").json()["error"]["message"]
    assert put(url, "a.csv", CSV, columns="Cost price").json()["hidden"] == [["Colour", "not among “Show only”"]]
    for name in ("empty.csv", "empty.xlsx", "empty.xml", "empty.parquet", "empty.json.gz", "old.xls"):
        assert put(url, name, b"").json()["error"]["message"].startswith(name)


def test_with_no_target_left_the_graph_leads_to_the_other_offer_alone():
    given_up = {"backward": [{"plan": [{"action": "Recommend film", "topic": "Silver River"}]}]}
    result = {"target": None, "plan": [{"action": "Suggest", "topic": "Quiet Garden"}], "candidates": given_up}
    graph = layout(Turn.of(FILM), result)
    columns = [sorted(name for _, name in column) for column in graph["columns"]]
    assert columns == [["Silver River"], ["6", "Amber Studio"], ["Quiet Garden"]]
    assert (graph["target"], graph["paths"]) == (None, [["plan", ["quiet garden"]]])


def test_the_last_of_5000_items_can_be_found(url):
    rows = "Name,Colour\n" + "".join(f"Lamp {number} of brass,blue\n" for number in range(5000))
    aim = {"catalogue": put(url, "lamps.csv", rows).json()["id"], "topic": "LAMP 4999"}
    assert httpx.get(f"{url}/v1/page/names", params=aim).json() == ["Lamp 4999 of brass"]


def test_blank_controls_keep_the_servers_list_of_targets(bot):
    targets = [["Recommend film", "Quiet Garden"], FILM["target"]]
    with site(bot, targets=targets) as url:
        own = httpx.get(f"{url}/v1/page/catalogues").json()["catalogues"][0]
        aim = {"catalogue": own["id"], "action": own["action"], "topic": own["topic"]}
        assert httpx.get(f"{url}/v1/page/targets", params=aim).json() == targets


def test_trip_serve_has_the_page_under_a_strict_policy_and_for_no_other_host_name(tmp_path):
    catalogue, port = write_lines(tmp_path / "films.jsonl", FILM["knowledge"]), free_port()
    command = ["-m", "modeling_trip.cli", "serve", "--model", FORMAT_1, "--knowledge", catalogue, "--port", port]
    with running(command, f"http://127.0.0.1:{port}") as url:
        assert "default-src 'none'; script-src 'self';" in httpx.get(url).headers["content-security-policy"]
        assert httpx.get(f"{url}/v1/page/targets?catalogue=own").json() == [["Recommend", None]]
        assert httpx.get(url, headers={"host": "another.example"}).status_code == 400
