"use strict";

// Without this script the page shows every plan and every step, one after another.
document.body.classList.add("live");

const all = (root, selector) => [...root.querySelectorAll(selector)];

function choose(buttons, panels, chosen) {
  buttons.forEach((button, index) => button.setAttribute("aria-current", index === chosen));
  panels.forEach((panel, index) => panel.classList.toggle("away", index !== chosen));
}

function keepInView(list, item) {
  const above = item.offsetTop - item.offsetHeight;
  const below = item.offsetTop + 2 * item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(above, Math.max(below, list.scrollTop));
}

function makeStepper(stepper) {
  const [list, back, next, position] = [".steps", ".back", ".next", ".position"].map((name) =>
    stepper.querySelector(name),
  );
  const buttons = all(list, "button");
  const scenes = all(stepper, ".scene");
  const last = buttons.length - 1;
  const tracked = all(stepper, "[data-flips]").map((item) => ({
    item,
    flips: item.dataset.flips.split(" ").filter(Boolean).map(Number),
  }));
  let current;

  function show(step) {
    current = Math.max(0, Math.min(last, step));
    choose(buttons, scenes, current);
    keepInView(list, buttons[current]);
    position.textContent = `Step ${current} of ${last}`;
    back.setAttribute("aria-disabled", current === 0);
    next.setAttribute("aria-disabled", current === last);
    for (const { item, flips } of tracked) {
      const changes = flips.filter((flip) => flip <= current).length;
      item.classList.toggle("true", (Number(item.dataset.initially) + changes) % 2 === 1);
      item.classList.toggle("fresh", flips.includes(current));
    }
  }

  buttons.forEach((button, step) => button.addEventListener("click", () => show(step)));
  back.addEventListener("click", () => show(current - 1));
  next.addEventListener("click", () => show(current + 1));
  stepper.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (move && !event.altKey && !event.metaKey) {
      event.preventDefault();
      show(current + move);
      if (list.contains(event.target)) buttons[current].focus({ preventScroll: true });
    }
  });
  show(1);
}

all(document, ".stepper").forEach(makeStepper);

for (const problem of all(document, ".problem")) {
  const tabs = all(problem, ".tabs button");
  const plans = all(problem, ".plan");
  tabs.forEach((tab, index) => tab.addEventListener("click", () => choose(tabs, plans, index)));
  choose(tabs, plans, 0);
}
