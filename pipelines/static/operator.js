// The operator's page: choose a catalogue and a target, chat, and see what lies behind each reply.
import { patiently, request, requestJson } from "./api.js";
import { Conversation } from "./conversation.js";
import { overview, reasons, turnReport } from "./reports.js";
import { element, fill, recall, remember } from "./parts.js";

const UPLOADED = "uploaded";
const byId = (id) => document.getElementById(id);
const [choice, action, topic, notice, how] = ["catalogue", "action", "topic", "notice", "how"].map(byId);

// A slot is one entry of the list of catalogues. Each has its own target and chat, so that none is lost by a slip.
const slots = { [UPLOADED]: recall(UPLOADED) };
let maxBytes;
let picked; // the file that was chosen last, even if it was refused
let accepted; // the request that made the uploaded catalogue; a reload forgets it
let uploading;

const aim = () => ({ catalogue: slots[choice.value].id, action: action.value, topic: topic.value });

// A server that has restarted, or is short of memory, needs the file again.
async function withCatalogue(attempt) {
  try {
    return await attempt();
  } catch (error) {
    if (error.status !== 410 || !accepted) throw error;
    await request("v1/page/catalogues", accepted);
    return attempt();
  }
}

const conversation = new Conversation({
  ask: (messages, signal) => withCatalogue(() => request("v1/page/turn", { json: { ...aim(), messages }, signal })),
  explain: reasons,
  onresult: (result) => fill(byId("plan"), turnReport(result)),
});

function showCatalogues(chosen) {
  const listed = Object.entries(slots).filter(([, slot]) => slot);
  const order = listed.sort(([one], [other]) => (one === UPLOADED) - (other === UPLOADED));
  fill(choice, order.map(([value, slot]) => element("option", { value, selected: value === chosen }, slot.title)));
}

function choose(isNew = false) {
  const slot = slots[choice.value];
  remember("catalogue", choice.value);
  // What was typed counts only while the catalogue's own target is the one that it was typed over.
  const typed = recall(`target ${choice.value}`);
  [action.value, topic.value] = !isNew && typed?.over === `${slot.action} ${slot.topic}` ? typed.target : [slot.action, slot.topic];
  action.placeholder = slot.targets > 1 ? "As listed" : "Recommend";
  topic.placeholder = slot.targets > 1 ? `The ${slot.targets} targets` : "Any item";
  fill(byId("progress"));
  fill(byId("overview"), overview(slot));
  conversation.open(choice.value, isNew);
  suggest();
  checkTarget();
}

// Answers may come out of order, so one counts only if the controls are still as they were.
function lookUp(path, onanswer, onerror) {
  const query = aim();
  const ifCurrent = (use) => (value) => JSON.stringify(query) === JSON.stringify(aim()) && use(value);
  withCatalogue(() => requestJson(path, { query })).then(ifCurrent(onanswer), ifCurrent(onerror));
}

function suggest() {
  const show = (names) => fill(byId("names"), names.map((value) => element("option", { value })));
  lookUp("v1/page/names", show, () => show([]));
}

function checkTarget() {
  const show = (message) => {
    notice.textContent = message;
    topic.ariaInvalid = Boolean(message);
  };
  lookUp("v1/page/targets", () => show(""), (error) => show(error.status ? error.message : ""));
}

async function upload() {
  uploading?.abort();
  const { signal } = (uploading = new AbortController());
  const [file, query] = [picked, { name: picked.name, ...Object.fromEntries(new FormData(how)) }];
  byId("how-title").textContent = `Read ${file.name} another way`;
  byId("refusal").textContent = "";
  fill(byId("progress"), `Reading ${file.name} …`);
  try {
    if (file.size > maxBytes) {
      throw new Error(`${file.name} is over the limit of ${maxBytes / 1e6} MB. Compress it with gzip, or start the server with it.`);
    }
    const copy = new Blob([await file.arrayBuffer()]); // which stays readable when the file is edited
    const slot = await patiently(() => requestJson("v1/page/catalogues", { query, file: copy, signal }));
    const isNew = slots[UPLOADED]?.title !== slot.title;
    accepted = { query, file: copy };
    remember(`how ${file.name}`, query);
    remember(UPLOADED, (slots[UPLOADED] = slot));
    showCatalogues(UPLOADED);
    choose(isNew);
    fill(byId("progress"), `Read ${file.name}, and hid ${slot.hidden.length} of its columns. `, element("a", { href: "#reading" }, "See how"));
    how.hidden = false;
  } catch (error) {
    if (signal.aborted) return;
    fill(byId("progress"), `${file.name} was not read. `, element("a", { href: "#how" }, "See why"));
    byId("refusal").textContent = error.name === "NotReadableError" ? "The file has changed. Upload it again." : error.message;
    how.hidden = false;
    how.focus();
  }
}

function listen() {
  choice.addEventListener("change", () => choose());
  topic.addEventListener("input", suggest);
  for (const input of [action, topic]) {
    input.addEventListener("input", () => {
      const slot = slots[choice.value];
      remember(`target ${choice.value}`, { over: `${slot.action} ${slot.topic}`, target: [action.value, topic.value] });
    });
    input.addEventListener("change", () => {
      checkTarget();
      conversation.refresh();
    });
  }
  byId("upload").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener("change", ({ target }) => {
    if (!target.files.length) return;
    [picked] = target.files;
    // A file is read as it was last time, so that a column that was hidden stays so.
    how.reset();
    for (const field of how.querySelectorAll("[name]")) field.value = recall(`how ${picked.name}`, {})[field.name] ?? field.value;
    target.value = ""; // or choosing the same file again would be no change
    upload();
  });
  how.addEventListener("submit", (event) => {
    event.preventDefault();
    upload();
  });
}

try {
  const start = await patiently(() => requestJson("v1/page/catalogues"));
  for (const slot of start.catalogues) slots[slot.id] = slot;
  maxBytes = start.max_bytes;
  showCatalogues(recall("catalogue"));
  choose();
  listen();
} catch (error) {
  notice.textContent = `${error.message} Then reload the page.`;
}
