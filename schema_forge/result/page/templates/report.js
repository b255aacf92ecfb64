"use strict";

// Without this script the page shows every step with its details, one after another.
document.body.classList.add("live");

const all = (root, selector) => [...root.querySelectorAll(selector)];
const selectors = new Map();

function makeStepper(stepper) {
  const [back, next, position] = [".back", ".next", ".position"].map((name) => stepper.querySelector(name));
  const steps = all(stepper, ".step");
  const buttons = steps.map((step) => step.querySelector(".pick"));
  const tracked = all(stepper, "[data-flips]").map((item) => ({
    item,
    flips: item.dataset.flips.split(" ").filter(Boolean).map(Number),
  }));
  let current;

  function show(number) {
    current = Math.min(steps.length, Math.max(1, number));
    steps.forEach((step, index) => {
      const isCurrent = index + 1 === current;
      step.classList.toggle("current", isCurrent);
      buttons[index].setAttribute("aria-expanded", isCurrent);
      // The list is one tab stop, and the arrow keys move within it.
      buttons[index].tabIndex = isCurrent ? 0 : -1;
    });
    position.textContent = `Step ${current} of ${steps.length}`;
    back.setAttribute("aria-disabled", current <= 1);
    next.setAttribute("aria-disabled", current === steps.length);
    for (const { item, flips } of tracked) {
      const changes = flips.filter((flip) => flip <= current).length;
      item.classList.toggle("true", (Number(item.dataset.initially) + changes) % 2 === 1);
      item.classList.toggle("fresh", flips.includes(current));
    }
  }

  steps.forEach((step, index) => {
    selectors.set(step, () => show(index + 1));
    buttons[index].addEventListener("click", () => show(index + 1));
  });
  back.addEventListener("click", () => show(current - 1));
  next.addEventListener("click", () => show(current + 1));
  stepper.addEventListener("keydown", (event) => {
    const [before, after] = [current - 1, current + 1];
    const targets = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: 1, End: Infinity };
    if (event.key in targets && event.target.matches(".pick, .controls *") && !event.altKey && !event.metaKey) {
      event.preventDefault();
      show(targets[event.key]);
      if (event.target.matches(".pick")) buttons[current - 1].focus();
    }
  });
  show(1);
}

function makeFinder(finder) {
  const [field, count] = finder.children;
  const cards = all(document, ".action").map((card) => ({
    card,
    text: all(card, "h3, .searched").map((part) => part.textContent).join(" ").toLowerCase(),
  }));
  field.addEventListener("input", () => {
    const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const { card, text } of cards) card.hidden = !words.every((word) => text.includes(word));
    count.textContent = words.length ? `${cards.filter(({ card }) => !card.hidden).length} of ${cards.length}` : "";
  });
}

// A link leads into folded cards and to unselected steps too.
function reveal(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!target) return;
  for (let part = target; part; part = part.parentElement) {
    if (part.matches("details")) Object.assign(part, { open: true, hidden: false });
    selectors.get(part)?.();
  }
  target.scrollIntoView();
  (target.querySelector(":scope > .pick, :scope > summary") ?? target).focus({ preventScroll: true });
}

all(document, ".stepper").forEach(makeStepper);
all(document, ".finder").forEach(makeFinder);
reveal(location.hash);
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  // After the browser's own jump, which would take the focus away again.
  if (link) setTimeout(reveal, 0, link.hash);
});
addEventListener("hashchange", () => reveal(location.hash));

// A model's raw replies would fill many pages.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = all(document, "details:not([open], .reply)");
  unfolded.forEach((each) => (each.open = true));
});
addEventListener("afterprint", () => unfolded.forEach((each) => (each.open = false)));

addEventListener("submit", () => document.body.classList.add("busy"));
addEventListener("pageshow", () => document.body.classList.remove("busy"));
