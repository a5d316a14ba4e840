// The demo's bar: places, seats, the clock and pushes.

import {
  dropSmallMarks, keepPictureSizes, nameChannels, onChannelPress, onDrawn, retime, scrollToLatest,
} from "./messages.js";

const $ = (name) => document.getElementById(`demo-${name}`);
const clock = new Intl.DateTimeFormat("en-GB", {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZone: "UTC",
});
const SIGNS = { dm: "@", channel: "#", thread: "↳" };
const SHOWN_FOR = 6000;

const pushed = new Set();
let state = null;
let drawn = "";
let doing = null;
let note = { text: "", until: 0 };
let pushTimer = null;

async function ask(body) {
  const response = await fetch("/api/demo", {
    headers: { "X-Simcord-Capability": location.hash.slice(1) },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function tell(text) {
  note = { text, until: Date.now() + SHOWN_FOR };
}

async function act(body, words = "") {
  if (doing !== null) return;
  doing = words;
  tell("");
  openPlaces(false);
  $("push").hidden = true;
  drawStatus();
  try {
    const { started } = await ask(body);
    if (started === 0) tell("Your games are under way already.");
    if (started) tell("Your turns come here, by DM.");
    scrollToLatest();
    // SimCord would otherwise take up to half a second to notice.
    document.getElementById("refresh").click();
  } catch {
    tell("That could not be done.");
  }
  await update();
  doing = null;
  drawStatus();
}

const go = (place) => act({ do: "go", place });

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function mark(places) {
  const buzzes = places.reduce((sum, place) => sum + place.buzzes, 0);
  if (!places.some((place) => place.unread)) return [];
  const made = element("span", buzzes ? "demo-buzz" : "demo-dot", buzzes || "");
  made.role = "img";
  made.ariaLabel = buzzes ? `${buzzes} new for you` : "New messages";
  return [made];
}

const title = (place) => `${SIGNS[place.kind]} ${place.name}`;

function placeButton(place) {
  const button = element("button", place.kind + (place.unread ? " unread" : ""));
  button.dataset.name = place.name;
  button.ariaCurrent = String(place.id === state.place);
  button.append(element("span", "demo-name", title(place)), ...mark([place]));
  if (place.push) button.append(element("small", "", place.push.text));
  button.addEventListener("click", () => go(place.id));
  return button;
}

function drawPlaces() {
  // Drawing them again would close the open menu, and lose the focus.
  const now = JSON.stringify([state.seat, state.seats, state.place, state.places]);
  if (now === drawn) return;
  drawn = now;
  const here = state.places.find((place) => place.id === state.place);
  $("place").textContent = here ? title(here) : "Gone";
  $("elsewhere").replaceChildren(...mark(state.places));
  $("list").replaceChildren(...state.places.map(placeButton));
  $("seat").replaceChildren(...Object.entries(state.seats).map(([name, buzzes]) => {
    const mine = name === state.seat;
    return new Option(buzzes && !mine ? `${name} (${buzzes})` : name, name, mine, mine);
  }));
}

function drawPush() {
  for (const place of state.places) {
    if (!place.push || pushed.has(place.push.id)) continue;
    pushed.add(place.push.id);
    const push = $("push");
    push.querySelector("b").textContent = `🔔 Hedgerow · ${title(place)}`;
    push.querySelector("span").textContent = place.push.text;
    push.onclick = () => go(place.id);
    push.hidden = false;
    clearTimeout(pushTimer);
    pushTimer = setTimeout(() => { push.hidden = true; }, SHOWN_FOR);
  }
}

function drawMessages() {
  if (!state) return;
  retime(state.now);
  nameChannels(state.places);
  dropSmallMarks();
}

function drawStatus() {
  const text = doing
    || (Date.now() < note.until && note.text)
    || (state?.othersPlaying && "The others are playing…")
    || "";
  const held = doing ? 0 : state?.held;
  $("status").textContent = held ? "" : text;
  $("skip").hidden = !held;
  const wait = `${Math.floor(held / 60)}:${String(held % 60).padStart(2, "0")}`;
  if (held) $("skip").textContent = `A notice comes in ${wait} · Skip the wait`;
  $("start").hidden = Boolean(text || held || state?.playing);
  $("bar").ariaBusy = String(doing !== null);
}

async function update() {
  try {
    state = await ask();
    $("clock").textContent = clock.format(state.now * 1000);
    drawMessages();
    drawPlaces();
    drawPush();
  } catch {
    state = null;
    tell("The demo has stopped.");
  }
  drawStatus();
}

function openPlaces(open) {
  document.body.classList.toggle("demo-open", open);
  $("menu").ariaExpanded = String(open);
}

$("menu").onclick = () => openPlaces($("menu").ariaExpanded !== "true");
$("shade").onclick = () => openPlaces(false);
addEventListener("keydown", (event) => { if (event.key === "Escape") openPlaces(false); });
$("seat").onchange = () => {
  drawn = "";
  act({ do: "view", seat: $("seat").value });
};
$("hour").onclick = () => act({ do: "wait", seconds: 3600 }, "An hour passes…");
$("day").onclick = () => act({ do: "wait", seconds: 86400 }, "A day passes…");
$("skip").onclick = () => act({ do: "skip" }, "Skipping the wait…");
$("start").onclick = $("set-up").onclick = () => act({ do: "set-up" }, "Setting up games…");
onChannelPress((meant) => {
  const place = state?.places.find(meant);
  if (place) go(place.id);
});
onDrawn(drawMessages);
keepPictureSizes();

// SimCord says so in its toolbar, which is hidden.
const simcordStatus = document.getElementById("action-status");
let lastStatus = "";
new MutationObserver(() => {
  const text = simcordStatus.textContent;
  if (text !== lastStatus && /not completed|uncertain|Reload/.test(text)) tell(text);
  lastStatus = text;
}).observe(simcordStatus, { childList: true });

for (;;) {
  await update();
  await new Promise((resolve) => setTimeout(resolve, 500));
}
