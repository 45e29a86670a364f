// Severities differ in lightness as well as hue, and are always named in words too.
const THEME = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --inset: #f3f5f7; --line: #dde1e6; --control: #858e9a;
  --text: #1b2028; --muted: #59626e; --focus: #1f62d0;
  --critical: #9c1530; --high: #e0592a; --medium: #e9b23c; --low: #93a5bb;
  --good: #17703f; --bad: #b3261e; --warn: #845400; --warn-fill: #fdf6e4; --warn-line: #e8d29a;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101317; --card: #181c22; --inset: #111419; --line: #2c333c; --control: #6b7583;
    --text: #e5e9ee; --muted: #9ba5b2; --focus: #79aeff;
    --critical: #e5395b; --high: #f58b50; --medium: #f0d277; --low: #667b96;
    --good: #63cb91; --bad: #ff8f87; --warn: #e8bf67; --warn-fill: #252013; --warn-line: #54451d;
  }
}
.critical { --tone: var(--critical); }
.high { --tone: var(--high); }
.medium { --tone: var(--medium); }
.low { --tone: var(--low); }
.clean { --tone: var(--good); }
.good { color: var(--good); }
.bad { color: var(--bad); }
.warn { color: var(--warn); }
.muted { color: var(--muted); font-size: .8125rem; }
`;

const PAGE = `
* { box-sizing: border-box; margin: 0; min-width: 0; }
body:not(.scripted) :is(form, .more > button) { visibility: hidden; }
:focus-visible { outline: 2px solid var(--focus); outline-offset: 2px; }
body {
  max-width: 70rem; margin: auto; padding: 2rem 1.5rem 4rem;
  background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: .875rem/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif;
}
h1 { font-size: 1.625rem; line-height: 1.2; letter-spacing: -.01em; }
h2 { font-size: 1.0625rem; }
h1, h2, b { font-weight: 600; }
code { font: .8125rem/1.6 var(--mono); }
ul { padding-left: 1.25rem; }
summary, button, fieldset label { cursor: pointer; }
header, .heading { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .25rem 2rem; }
header { align-items: baseline; margin-bottom: .75rem; }
main { display: grid; gap: .75rem; }
nav { display: flex; flex-wrap: wrap; gap: 0 1rem; margin-block: -.25rem; }
nav a { padding-block: .125rem; text-decoration: none; }
a { color: var(--focus); }
section:not(.card) { margin-top: 1.25rem; }
section > .card { margin-top: .625rem; }
#chart { margin-top: 1.25rem; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; }
.empty { padding: 2rem 1.25rem; text-align: center; color: var(--muted); }
main.empty { padding-block: 4rem; }
.empty h2 { margin-bottom: .5rem; }
.empty :is(h2, code) { color: var(--text); white-space: nowrap; }
.count { margin-left: .25rem; color: var(--muted); font-weight: 400; }
.notice { padding: .625rem 1rem; background: var(--warn-fill); border: 1px solid var(--warn-line); border-radius: .5rem; }
.notice summary { color: var(--warn); font-weight: 600; }
#warnings { margin-bottom: .75rem; }
#outstanding { display: grid; gap: .375rem; }
#outstanding span { display: block; }
.key { margin-right: .5rem; white-space: nowrap; }
.key::before {
  content: ""; display: inline-block; width: .625rem; height: .625rem; margin-right: .375rem;
  border-radius: 2px; background: var(--tone); forced-color-adjust: none;
}
.key.clean::before { height: 3px; vertical-align: middle; }
table { width: 100%; border-collapse: collapse; white-space: nowrap; font-variant-numeric: tabular-nums; }
th, td { padding: .5rem .75rem; text-align: right; font-weight: 400; }
th:first-child { text-align: left; }
thead { color: var(--muted); font-size: .8125rem; }
tbody tr { border-top: 1px solid var(--line); }
#cost tbody tr:last-child > * { font-weight: 600; }
`;

const OVERVIEW = `
.overview { display: grid; grid-template-columns: 1.5fr 1fr 1.1fr 1.1fr; gap: .75rem; }
.overview .card, .chart { padding: .875rem 1rem; }
.overview dt { font-weight: 600; }
.figure { font-size: 1.75rem; white-space: nowrap; font-weight: 600; line-height: 1.3; letter-spacing: -.02em; }
.chart svg { display: block; width: calc(100% - 2.5rem); height: 168px; margin: .75rem 0 .25rem auto; overflow: visible; }
.chart line { stroke: var(--line); shape-rendering: crispEdges; }
.chart rect { fill: var(--tone); shape-rendering: crispEdges; }
.chart text { fill: var(--muted); font-size: 12px; }
.chart text.cross { font-size: 18px; text-anchor: middle; }
span.cross { white-space: nowrap; }
`;

const FILTERS = `
form { display: flex; flex-wrap: wrap; align-items: end; gap: .5rem .75rem; margin-bottom: 1rem; }
form > div { flex: 0 1 10rem; }
form > .file { flex: 1 1 10rem; }
fieldset { display: flex; flex-wrap: wrap; gap: .375rem; padding: 0; border: 0; }
legend, label[for] { display: block; padding: 0 0 .125rem; color: var(--muted); font-size: .8125rem; }
select, button, [type=search], fieldset label {
  height: 2.25rem; padding: 0 .625rem; border: 1px solid var(--control); border-radius: .375rem;
  background: var(--card); color: inherit; font: inherit;
}
select, [type=search] { width: 100%; }
::placeholder { color: var(--muted); }
fieldset label { display: flex; align-items: center; gap: .375rem; border-color: var(--line); }
[type=checkbox] { accent-color: var(--tone); }
`;

const LISTS = `
.rows, .mentions { padding: 0; list-style: none; overflow: hidden; }
.rows > li { margin-top: -1px; border-top: 1px solid var(--line); }
.rows summary {
  position: relative; display: grid; align-items: baseline; gap: .125rem .75rem;
  padding: .625rem 2.25rem .625rem 1rem; outline-offset: -3px;
}
.rows summary::-webkit-details-marker { display: none; }
.rows summary::after {
  content: ""; position: absolute; top: 1.05rem; right: 1rem; width: .4rem; height: .4rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.rows [open] > summary::after { rotate: 45deg; }
.rows :not([open]) > summary:hover, button:hover { background: var(--inset); }
.more > button { width: 100%; height: 2.5rem; border: 0; border-radius: 0; outline-offset: -3px; color: var(--focus); }
.detail { display: grid; gap: .5rem; padding: .125rem 1rem 1rem; }
.prose { max-width: 48rem; white-space: pre-wrap; }
.finding > details > summary { grid-template-columns: 5rem 1fr fit-content(35%); }
.finding .detail { padding-left: 6.75rem; }
.origin { grid-column: 2 / -1; }
.title bdi { margin-right: .25rem; font-weight: 600; }
.tag { padding: .0625rem .4rem; border: 1px solid; border-radius: 1rem; font-size: .6875rem; white-space: nowrap; }
.tag:not(.warn) { color: var(--focus); }
.excerpt { padding: .5rem 0; background: var(--inset); border-left: 3px solid var(--tone); border-radius: .25rem; }
.excerpt > * { position: relative; display: block; min-height: 1.6em; padding: 0 .75rem 0 4rem; }
.excerpt code { white-space: pre-wrap; tab-size: 4; }
.excerpt code::before { content: attr(data-line); position: absolute; left: 0; width: 3rem; text-align: right; white-space: nowrap; color: var(--muted); }
.review > details > summary { grid-template-columns: 8rem 7.5rem 1fr auto; }
.gist { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.coverage { font-size: .8125rem; }
.mentions .key { display: inline-block; min-width: 9.5rem; }
`;

const NARROW = `
@media (max-width: 56rem) {
  body { padding: .75rem .75rem 3rem; }
  h1 { font-size: 1.25rem; }
  nav, main > .notice { order: -2; }
  #open { order: -1; margin: 0 0 .5rem; }
  #open > .muted { display: none; }
  .notice { padding: .5rem .75rem; font-size: .8125rem; }
  .overview { grid-template-columns: 1fr 1fr; }
  .figure { font-size: min(1.5rem, 4.6vw); }
  .wide-only { display: none; }
  fieldset { flex-basis: 100%; flex-wrap: nowrap; gap: .25rem; }
  fieldset label { flex: auto; gap: .25rem; padding: 0 .25rem; white-space: nowrap; }
  form { gap: .375rem .5rem; margin-bottom: .75rem; }
  form > div { flex: 1 1 40%; }
  legend, label[for] { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  select, [type=search] { font-size: 1rem; }
  thead { display: none; }
  tr { display: flex; flex-wrap: wrap; gap: .125rem 1.25rem; padding: .5rem 1rem; }
  tbody tr:first-child { border: 0; }
  th, td { flex: none; padding: 0; text-align: left; }
  th { flex-basis: 100%; font-weight: 600; }
  td::before { content: attr(data-column); display: block; color: var(--muted); font-size: .75rem; font-weight: 400; }
  .finding > details > summary { grid-template-columns: 1fr; }
  .finding .detail { padding-left: 1rem; }
  .excerpt > * { padding-left: 3.25rem; font-size: .75rem; }
  .excerpt code::before { width: 2.5rem; }
  .review > details > summary { grid-template-columns: 8rem 1fr; }
  .gist, .coverage, .origin { grid-column: 1 / -1; }
  .gist { white-space: normal; max-height: 3em; }
}
`;

export const STYLES: string = [THEME, PAGE, OVERVIEW, FILTERS, LISTS, NARROW].join("");
