// What the bar adds to the messages that SimCord draws.

const timeline = document.getElementById("channel-timeline");
const list = document.getElementById("channel-message-list");
const relative = new Intl.RelativeTimeFormat("en-US", { numeric: "always" });
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
// Nothing but its words tells a relative time from a date.
const RELATIVE = /^(in |now$|today$|tomorrow$|yesterday$|(this|next|last) )| ago$/;

/** SimCord words a relative time once, when it draws the message. */
export function retime(now) {
  for (const time of timeline.querySelectorAll("time[datetime]")) {
    if (!RELATIVE.test(time.textContent)) continue;
    const seconds = Date.parse(time.dateTime) / 1000 - now;
    const [unit, size] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? UNITS.at(-1);
    const words = relative.format(Math.round(seconds / size), unit);
    if (time.textContent !== words) time.textContent = words;
  }
}

// SimCord stops following the newest message when a picture arrives late.
let following = true;
let touchedAt = 0;
const atEnd = () => timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 40;
for (const kind of ["wheel", "touchmove", "pointerdown", "pointermove", "keydown"]) {
  timeline.addEventListener(kind, (event) => {
    if (kind === "pointermove" && !event.buttons) return;
    touchedAt = Date.now();
    following = atEnd();
  }, { passive: true });
}
timeline.addEventListener("scroll", () => {
  if (Date.now() - touchedAt < 300) following = atEnd();
});
new ResizeObserver(() => { if (following) scrollToLatest(); }).observe(list);

export function scrollToLatest() {
  following = true;
  timeline.scrollTop = timeline.scrollHeight;
}

/** SimCord leaves a channel's mention in a DM as its number. */
export function nameChannels(places) {
  const texts = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const found = texts.currentNode.data.match(/<#(\d+)>/);
    const place = found && places.find((each) => each.id === found[1]);
    if (!place) continue;
    const raw = texts.currentNode.splitText(found.index);
    raw.splitText(found[0].length);
    raw.replaceWith(Object.assign(document.createElement("span"), {
      className: "mention", textContent: `#${place.name}`,
    }));
  }
}

/** SimCord does not read the mark for small text in an embed. */
export function dropSmallMarks() {
  for (const embed of list.querySelectorAll("[data-embed-type]")) {
    const texts = document.createTreeWalker(embed, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      if (/^-# /m.test(text.data)) text.data = text.data.replace(/^-# /gm, "");
    }
  }
}

export function onDrawn(then) {
  new MutationObserver(then).observe(list, { childList: true, subtree: true });
}

/** Tell of a press on a channel's mention, or on a link that would lead to Discord itself. */
export function onChannelPress(then) {
  timeline.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const id = link?.href.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/)?.[1];
    const name = event.target.closest(".mention")?.textContent.match(/^#(.+)/)?.[1];
    if (id) event.preventDefault();
    if (id || name) then((place) => (id ? place.id === id : place.name === name));
  }, true);
}

/**
 * Opening a menu draws every message anew, and a picture has no size until it has loaded again.
 * The page would jump, and the menu close.
 */
export function keepPictureSizes() {
  const sizes = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sizes);
  const note = () => {
    const loaded = [...list.querySelectorAll("img")].filter((image) => image.naturalWidth);
    sizes.replaceSync(loaded.map((image) => `img[alt="${CSS.escape(image.alt)}"] {
      width: ${image.offsetWidth}px !important; height: ${image.offsetHeight}px !important;
    }`).join(""));
  };
  for (const kind of ["pointerdown", "keydown"]) timeline.addEventListener(kind, note, true);
  window.addEventListener("resize", () => sizes.replaceSync(""));
}
