// The parts of the window that do not depend on the project: history, theme, help and the divider.
import { byId } from "../dom";

const NARROWEST_PANE = 280;

export function onClick(id: string, action: () => void): void {
  byId(id, HTMLElement).addEventListener("click", action);
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

function setUpDivider(): void {
  const divider = byId("divider", HTMLElement);
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (!divider.hasPointerCapture(pointerId)) return;
    const width = Math.max(NARROWEST_PANE, innerWidth - Math.max(clientX, NARROWEST_PANE));
    document.documentElement.style.setProperty("--panel-width", `${width}px`);
  });
}

export function setUpFrame(): void {
  onClick("back", () => history.back());
  onClick("forward", () => history.forward());
  onClick("theme", switchTheme);
  onClick("help", () => byId("about", HTMLDialogElement).showModal());
  setUpDivider();
}

/** Says what is left out or went wrong, below the graph. */
export function showNote(text: string): void {
  byId("note", HTMLElement).textContent = text;
}

export function setBusy(isBusy: boolean): void {
  document.body.setAttribute("aria-busy", String(isBusy));
}
