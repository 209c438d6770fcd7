// Handing a link to another device: as a QR code, by copying, or through the device's own sharing.

import { button, fill, html } from "./dom.js";
import { request } from "./server.js";

const ON_THE_HOST = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"].includes(location.hostname);

/** @param {string} path @param {string} label says what the link is for */
export function sharing(path, label) {
  const { room } = document.body.dataset;
  const url = (ON_THE_HOST && room ? room : location.origin) + path;
  const code = html("img", { class: "qr", alt: `QR code: ${label}`, width: 176, height: 176 });
  request("/qr", { text: url }).then(
    ({ image }) => code.setAttribute("src", image),
    () => code.remove(),
  );
  const field = html("input", { value: url, readonly: true, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = button("Copy", async () => {
    field.select();
    // The clipboard interface is missing on plain HTTP, which is how a room reaches its server.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    fill(copy, copied || document.execCommand("copy") ? "Copied" : "Selected");
  });
  const send = "share" in navigator && button("Send", () => navigator.share({ url }).catch(() => {}));
  const unreachable = "Only this computer can open the link. For other devices, start the server with --host 0.0.0.0.";
  return html(
    "div",
    { class: "sharing" },
    code,
    html("div", { class: "link" }, field, copy, send),
    ON_THE_HOST && !room && html("p", { class: "aside" }, unreachable),
  );
}
