// Features that we use though one of the oldest browsers lacks them, each with what
// happens there. With `files`, an exception holds only in those.
const htmx = ["static/vendor/htmx.min.js"];

/** @type {{features: string[], files?: string[]}[]} */
export const exceptions = [
  // page.js and controls.css stand in for these, but not for :popover-open or showPopover().
  { features: ["html.global_attributes.popover", "html.elements.button.popovertarget", "html.elements.button.popovertargetaction"] },
  // An `@supports not` rule gives the narrow layout.
  { features: ["css.properties.container-type", "css.at-rules.container"], files: ["views/bonetown/art/board.css"] },

  // These mean nothing on a device with no mouse, or with no keyboard on its screen.
  { features: ["css.properties.cursor", "css.properties.resize", "api.Element.wheel_event", "html.global_attributes.autocapitalize"] },
  // The next font in the list is used.
  { features: ["css.properties.font-family.ui-sans-serif", "css.properties.font-family.ui-monospace"] },
  // The page looks a little plainer: square focus rings, the system's ticks and scroll bars, ragged captions.
  { features: ["css.properties.outline", "css.properties.accent-color", "css.properties.scrollbar-width", "css.properties.text-wrap", "css.properties.text-decoration.dotted"] },
  // A row starts at the left, and has no arrow at its end.
  { features: ["css.properties.justify-content.safe", "css.properties.content.alt_text"], files: ["views/rattlebattle/art/board.css"] },
  // A tap selects a word, and not the whole text.
  { features: ["css.properties.user-select.all"] },
  // A printed sheet has the browser's margins, and no tint in its table.
  { features: ["css.at-rules.page", "css.properties.print-color-adjust"], files: ["static/paper.css"] },
  // Hints that a browser is free to ignore.
  { features: ["html.elements.meta.name", "html.elements.link.rel.icon", "html.elements.link.rel.manifest", "html.global_attributes.autofocus"] },
  // The focus is scrolled into view, in iOS 15.4 alone.
  { features: ["api.HTMLElement.focus.options_preventScroll_parameter", "api.SVGElement.focus.options_preventScroll_parameter"] },
  // The projector's charts can be tapped, which makes no move.
  { features: ["html.global_attributes.inert"], files: ["views/night/replay.templ", "views/night/wall.templ"] },
  // With two keys held, Chrome may take one for a new press, and a note may fade unevenly in Firefox.
  { features: ["api.KeyboardEvent.repeat", "api.AudioParam.exponentialRampToValueAtTime"] },
  // Notifications are offered only where the browser has these, and nothing else registers the worker.
  { features: ["api.Notification", "api.PushManager", "api.PushSubscription", "api.ServiceWorkerRegistration.pushManager", "api.ServiceWorkerRegistration.showNotification"], files: ["static/js/push.js", "static/js/push-worker.js"] },

  // htmx asks whether these exist, and does without.
  { features: ["api.Document.parseHTMLUnsafe_static", "api.Document.moveBefore", "api.Document.startViewTransition", "api.ViewTransition", "api.Window.navigation", "api.Navigation", "api.NavigateEvent"], files: htmx },
  // These style its indicators, which htmxConfig turns off.
  { features: ["api.CSSStyleSheet", "api.Document.adoptedStyleSheets"], files: htmx },
];
