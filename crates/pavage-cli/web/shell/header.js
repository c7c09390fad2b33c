// The bar at the top: the rooms, the language and the theme.

import { button, iconButton } from "./controls.js";
import { html } from "./dom.js";
import { applySettings, switchLanguage, switchTheme, t } from "./settings.js";

/** @typedef {(typeof ROOMS)[number]} RoomName */

const ROOMS = /** @type {const} */ (["workbench", "play", "plane", "classroom"]);

/**
 * @param {RoomName} current
 * @param {{enter: (room: RoomName) => void, refresh: () => void}} page
 */
export function header(current, { enter, refresh }) {
  const language = () => {
    switchLanguage();
    refresh();
  };
  const theme = () => {
    switchTheme();
    applySettings();
    dispatchEvent(new Event("themechange"));
  };
  return html(
    "header",
    { class: "top" },
    html(
      "h1",
      {},
      html("img", { src: new URL("../logo.svg", import.meta.url).href, alt: "", width: 26, height: 26 }),
      html("span", { class: "caption" }, "Pavage"),
    ),
    html(
      "nav",
      {},
      ROOMS.map((room) =>
        button(t.rooms[room], () => room === current || enter(room), {
          id: `to-${room}`,
          "aria-current": room === current,
        }),
      ),
    ),
    button(t.otherLanguage, language, { id: "language", class: "quiet" }),
    iconButton("theme", t.theme, theme),
  );
}
