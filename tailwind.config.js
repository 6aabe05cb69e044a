const themed = (name) => `var(--${name})`;
// Tailwind would take Go's text[i:j] for a class that sets the property i.
const withoutSlices = (source) => source.replace(/(?<=[\w)])\[[^\]\n]*:[^\]\n]*\]/g, " ");

/** @type {import('tailwindcss').Config} */
module.exports = {
  content: {
    files: ["./views/**/*.templ", "./views/**/*.go", "!./views/**/*_templ.go", "!./views/**/*_test.go"],
    transform: { go: withoutSlices, templ: withoutSlices },
  },
  corePlugins: { container: false },
  theme: {
    extend: {
      // Both themes define these in views/styles/theme.css.
      colors: {
        page: themed("page"),
        panel: themed("panel"),
        inset: themed("inset"),
        ink: themed("ink"),
        soft: themed("soft"),
        line: themed("line"),
        accent: themed("accent"),
        danger: themed("danger"),
        good: themed("good"),
        navy: "#0d2740",
        brass: "#e8bd5e",
        parchment: "#f7edd5",
      },
      fontFamily: { display: ["Grenze", "Georgia", "serif"] },
      screens: { wide: { raw: "(min-width: 860px), (min-width: 560px) and (orientation: landscape)" } },
    },
  },
};
