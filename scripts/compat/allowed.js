// What may be used although one of our oldest browsers lacks it.

/** Without these a page is only a little plainer. */
const COSMETIC = [
  "css.properties.cursor", // a touch screen has none
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.scrollbar-color",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  "html.global_attributes.autofocus",
  "api.HTMLElement.focus.options_preventScroll_parameter",
];

/** The named file works without these. */
const GUARDED = {
  "alerts.js": ["api.Notification", "api.Navigator.vibrate"],
  "menu.js": ["api.Notification"],
  "playing-cards.css": ["css.at-rules.container", "css.properties.container-type"], // a large card looks like a small one
  "sharing.js": ["api.Navigator.share"],
};

export function allowed({ file, feature }) {
  const guarded = GUARDED[file.split(/[\\/]/).at(-1)] ?? [];
  return [...COSMETIC, ...guarded].some((each) => `${feature}.`.startsWith(`${each}.`));
}
