"use strict";const e=require("./src-fingerprint.cjs"),t=require("./reports-wording.cjs"),n=[({fingerprint:t,title:n})=>`${e.n(t)}
${n}`,({fingerprint:e})=>e,({fingerprint:t})=>e.n(t)];function r(e,r){if(!t.f(e)||!t.f(r))return{kind:`incomparable`};let a=new Set(e.findings),o=new Set(r.findings);for(let e of n)i(a,o,e);return{kind:`compared`,new:[...o],persisting:r.findings.filter(e=>!o.has(e)),noLongerReported:[...a]}}function i(e,t,n){let r=/* @__PURE__ */ new Map;for(let t of e)r.set(n(t),[...r.get(n(t))??[],t]);for(let i of t){let a=r.get(n(i))?.shift();a!==void 0&&(e.delete(a),t.delete(i))}}const a=`
"use strict";
const form = document.getElementById("filters");
const lists = [...document.querySelectorAll(".list")].map((element) => ({
  rows: [...element.querySelector(".rows").children],
  count: element.parentElement.querySelector(".count"),
  empty: element.querySelector(":scope > .empty"),
  more: element.querySelector(":scope > button"),
  pageSize: Number(element.dataset.pageSize),
}));

function applyFilters() {
  const filters = new FormData(form);
  const severities = filters.getAll("severity");
  const file = fold(filters.get("file").trim());
  const aboutFindings = file !== "" || form.querySelector("[name=severity]:not(:checked)");
  const inScope = ({ dataset }) =>
    ["", ...dataset.kinds.split(" ")].includes(filters.get("kind")) &&
    ["", dataset.branch].includes(filters.get("branch"));
  const matches = ({ dataset }) =>
    severities.includes(dataset.severity) && fold(dataset.file).includes(file);

  for (const finding of document.querySelectorAll(".group .finding")) {
    finding.hidden = !matches(finding);
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".finding:not([hidden])");
  }
  for (const list of lists) {
    list.matching = list.rows.filter(inScope).filter((row) => {
      if (row.matches(".finding")) return matches(row);
      return !aboutFindings || row.querySelector(".group:not([hidden])");
    });
    show(list, list.pageSize);
  }
}

function show(list, limit) {
  const [found, total] = [list.matching.length, list.rows.length];
  const shown = new Set(list.matching.slice(0, limit));
  for (const row of list.rows) row.hidden = !shown.has(row);
  list.limit = limit;
  list.count.textContent = (found < total ? format(found) + " of " : "") + format(total);
  list.empty.hidden = found > 0;
  list.more.hidden = found <= limit;
  list.more.textContent = "Show more (" + format(found - shown.size) + " left)";
}

function fold(text) {
  return text.normalize().toLowerCase();
}

function format(number) {
  return number.toLocaleString("en");
}

for (const list of lists) {
  list.more.addEventListener("click", () => {
    const next = list.matching[list.limit];
    show(list, list.limit * 2);
    next.querySelector("summary").focus();
  });
}
form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
// This event comes before the controls are reset.
form.addEventListener("reset", () => setTimeout(applyFilters));
// Going back to the page restores the controls without an input event.
addEventListener("pageshow", applyFilters);
form.hidden = false;
applyFilters();
`,o=`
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

* { box-sizing: border-box; margin: 0; min-width: 0; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--focus); outline-offset: 2px; }
body {
  max-width: 70rem; margin: auto; padding: 2rem 1.5rem 4rem;
  background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: .875rem/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif;
}
h1 { font-size: 1.625rem; line-height: 1.2; letter-spacing: -.01em; }
h2 { font-size: 1.0625rem; }
h3 { font-size: .8125rem; }
h1, h2, h3, b { font-weight: 600; }
code { font: .8125rem/1.6 var(--mono); }
ul { padding-left: 1.25rem; }
summary, button, fieldset label { cursor: pointer; }
header, .heading { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .25rem 2rem; }
header { align-items: end; margin-bottom: 1.25rem; }
main { display: grid; gap: .75rem; }
section:not(.card) { margin-top: 1.25rem; }
:is(section, #stale) > :is(.card, .notice) { margin-top: .625rem; }
#stale > summary { font-weight: 600; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; }
.empty { padding: 2rem 1.25rem; text-align: center; color: var(--muted); }
section.empty { padding-block: 4rem; }
.empty h2 { margin-bottom: .5rem; }
.empty :is(h2, code) { color: var(--text); white-space: nowrap; }
.count { margin-left: .25rem; color: var(--muted); font-weight: 400; }
.notice { padding: .625rem 1rem; background: var(--warn-fill); border: 1px solid var(--warn-line); border-radius: .5rem; }
.notice summary { color: var(--warn); font-weight: 600; }
.key { margin-right: .5rem; white-space: nowrap; }
.key::before {
  content: ""; display: inline-block; width: .625rem; height: .625rem; margin-right: .375rem;
  border-radius: 2px; background: var(--tone); forced-color-adjust: none;
}
.key.clean::before { height: 3px; vertical-align: middle; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; white-space: nowrap; font-variant-numeric: tabular-nums; }
th, td { padding: .5rem 1rem; text-align: right; font-weight: 400; }
th:first-child { text-align: left; }
thead { color: var(--muted); font-size: .8125rem; }
tbody tr { border-top: 1px solid var(--line); }
#usage tbody tr:last-child > * { font-weight: 600; }

.overview { display: grid; grid-template-columns: 1.5fr 1.2fr 1fr 1fr; gap: .75rem; }
.overview .card, .chart { padding: .875rem 1rem; }
.overview dt { font-weight: 600; }
.figure { font-size: 2rem; font-weight: 600; line-height: 1.3; letter-spacing: -.02em; }
.chart svg { display: block; width: calc(100% - 1.75rem); height: 168px; margin: .75rem 0 .25rem auto; overflow: visible; }
.chart line { stroke: var(--line); shape-rendering: crispEdges; }
.chart rect { fill: var(--tone); shape-rendering: crispEdges; }
.chart text { fill: var(--muted); font-size: 12px; }
.chart text.cross { font-size: 18px; text-anchor: middle; }
span.cross { white-space: nowrap; }

form { display: flex; flex-wrap: wrap; align-items: end; gap: .5rem .75rem; margin-top: 1rem; }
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

.rows { padding: 0; list-style: none; }
.list, .rows { overflow: hidden; }
/* As list items, rows are renumbered whenever one is hidden, which takes seconds in a long list. */
.rows > li { display: block; margin-top: -1px; border-top: 1px solid var(--line); }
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
.list > button { width: 100%; height: 2.5rem; border: 0; border-top: 1px solid var(--line); border-radius: 0; outline-offset: -3px; color: var(--focus); }
.detail { display: grid; gap: .5rem; padding: .125rem 1rem 1rem; }
.prose { max-width: 48rem; white-space: pre-wrap; }
.finding > details > summary { grid-template-columns: 5rem 1fr fit-content(35%); }
.finding .detail { padding-left: 6.75rem; }
.title bdi { margin-right: .25rem; font-weight: 600; }
.tag { padding: .0625rem .4rem; border: 1px solid; border-radius: 1rem; font-size: .6875rem; white-space: nowrap; }
.tag:not(.warn) { color: var(--focus); }
.excerpt { padding: .5rem 0; background: var(--inset); border-left: 3px solid var(--tone); border-radius: .25rem; }
.excerpt > * { position: relative; display: block; min-height: 1.6em; padding: 0 .75rem 0 4rem; }
.excerpt code { white-space: pre-wrap; tab-size: 4; }
.excerpt code::before { content: attr(data-line); position: absolute; left: 0; width: 3rem; text-align: right; white-space: nowrap; color: var(--muted); }
.review > details > summary { grid-template-columns: 8rem 7.5rem 5.5rem 11rem 1fr; }
.review > details:not([open]) > summary > :is(.gist, code), .gist { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.group h3 { margin-bottom: .25rem; }

@media (max-width: 56rem) {
  body { padding: 1.25rem .75rem 3rem; }
  .overview { grid-template-columns: 1fr 1fr; }
  .wide-only { display: none; }
  fieldset { flex-basis: 100%; }
  fieldset label { flex: auto; padding: 0 .4rem; }
  form > div { flex: 1 1 40%; }
  select, [type=search] { font-size: 1rem; }
  table { font-size: .75rem; }
  th, td { padding-inline: .5rem; }
  thead { font-size: inherit; white-space: normal; overflow-wrap: normal; vertical-align: bottom; }
  .finding > details > summary { grid-template-columns: 1fr; }
  .finding .detail { padding-left: 1rem; }
  .excerpt > * { padding-left: 3.25rem; font-size: .75rem; }
  .excerpt code::before { width: 2.5rem; }
  .review > details > summary { grid-template-columns: 8rem 1fr; }
  .gist { grid-column: 1 / -1; }
}
`;function s(e){var n;let r=/* @__PURE__ */ new Map,i=/* @__PURE__ */ new Map,a=e.toReversed().map(e=>{let n=JSON.stringify([e.branch,e.kind]);if(r.set(n,e),!t.f(e))return{report:e};let a={report:e,changes:c(i.get(n)?.report,e)};return i.set(n,a),a}),o=(n=e.find(t.f))?Date.parse(n.created_at)-12096e5:-1/0,s=e=>Date.parse(e.created_at)>=o,d=[...i.values()].toSorted((e,t)=>u(e.report,t.report));return{entries:a.toReversed(),open:l(d.filter(({report:e})=>s(e))),stale:l(d.filter(({report:e})=>!s(e))),unanswered:[...r.values()].filter(e=>!t.f(e)&&s(e)).toSorted(u)}}function c(e,t){if(!e||t.branch===null)return;let n=r(e,t);return n.kind===`compared`?{...n,since:e}:void 0}function l(e){let n=e.flatMap(({report:e,changes:t})=>e.findings.map(n=>({...n,reports:[e],isNew:t?.new.includes(n)??!1}))),r=/* @__PURE__ */ new Map;for(let e of t.g(n)){let t=JSON.stringify([e.reports[0].branch,e.fingerprint]),n=r.get(t);n?(n.reports.push(...e.reports),n.isNew&&=e.isNew):r.set(t,e)}return[...r.values()]}function u(e,t){return Date.parse(t.created_at)-Date.parse(e.created_at)}function d(e,...t){return{markup:e.map((e,n)=>e.replace(/\n\s+/g,`
`)+f(t[n])).join(``)}}function f(e){return e===!1||e==null?``:typeof e==`number`?String(e):typeof e==`string`?e.replaceAll(`\r
`,`
`).replace(ee,e=>`<U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}>`).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`):`markup`in e?e.markup:e.map(f).join(``)}const ee=/(?![\t\n\u200C]|\u200D)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;async function te(e,t){return[`default-src 'none'`,`script-src 'sha256-${await p(e)}'`,`style-src 'sha256-${await p(t)}'`,`img-src data:`,`base-uri 'none'`,`form-action 'none'`].join(`; `)}async function p(e){let t=await crypto.subtle.digest(`SHA-256`,new TextEncoder().encode(e));return btoa(String.fromCharCode(...new Uint8Array(t)))}function m(e){let t=Math.ceil(e.length/40),n=[];for(let r=0;r<e.length;r+=t)n.unshift(g(e.slice(r,r+t)));return{bars:n,reviewsPerBar:t}}function h(e){let n=e.filter(t.f),r=Math.min(20,Math.floor(n.length/2));if(r===0)return;let i=e=>g(n.slice(e,e+r)).total;return{window:r,now:i(0),before:i(r)}}function g(e){let n=e.filter(t.f),r=n.flatMap(e=>e.findings),i=e=>e/Math.max(1,n.length);return{from:e.at(-1)?.created_at??``,to:e.at(0)?.created_at??``,completed:n.length,incomplete:e.length-n.length,means:t.h.map(e=>({severity:e,mean:i(r.filter(t=>t.severity===e).length)})),total:i(r.length)}}const _={critical:`Critical`,high:`High`,medium:`Medium`,low:`Low`},v={review:`Built-in`,adversarial:`Adversarial`,gate:`Gate`},y=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeStyle:`short`,timeZone:`UTC`}),b=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeZone:`UTC`}),x=new Intl.NumberFormat(`en`,{maximumFractionDigits:1}),S=new Intl.NumberFormat(`en`,{notation:`compact`,maximumFractionDigits:1});function C(e){return y.format(new Date(e))}function ne(e){return b.format(new Date(e))}function w(e){return x.format(e)}function T(e,t){return`${w(e)} ${t}${e===1?``:`s`}`}function E(e){return e.branch??`no branch`}function D(e,t,n){return d`<div class="scroll" role="group" aria-label="${e}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${t.map(e=>d`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${n.map(O)}
      </tbody>
    </table>
  </div>`}function O([e,...t]){return d`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>d`<td>${e}</td>`)}
  </tr>`}function k(e){var n;let{bars:r,reviewsPerBar:i}=m(e),a=function(e){let t=Math.max(1,e/4),n=10**Math.floor(Math.log10(t)),r=n*([1,2,5].find(e=>e*n>=t)??10);return Array.from({length:Math.max(1,Math.ceil(e/r))+1},(e,t)=>t*r)}(Math.max(...r.map(e=>e.total))),o=130/Math.max(...a),s=100/r.length;return d`<section class="card chart" id="chart">
    <div class="heading">
      <div>
        <h2>Findings over time</h2>
        <p class="muted">${i===1?`One bar for each review, oldest first.`:`Each bar is the mean of the completed reviews among ${i} in a row, oldest first.`}</p>
      </div>
      ${n=r,d`<p class="muted">
    ${t.h.map(e=>d`<span class="key ${e}">${_[e]}</span> `)}
    ${n.some(P)&&d`<span class="key clean">None</span>`}
    ${n.some(e=>e.completed===0)&&d`<span class="cross">× Did not complete</span>`}
  </p>`}
    </div>
    <svg role="img" aria-label="Bar chart of findings per review. Its figures follow as a table.">
      ${a.map(e=>function(e,t){return d`<line x2="100%" y1="${F(t)}" y2="${F(t)}" />
    <text x="-8" y="${F(t+4)}" text-anchor="end">${e}</text>`}(e,140-e*o))}
      ${r.map((e,t)=>A(e,s*(t+.5),s,o))}
      ${j(r,s)}
    </svg>
    <details>
      <summary class="muted">Show as a table</summary>
      ${M(r)}
    </details>
  </section>`}function A(e,t,n,r){let i=Math.min(n*.72,6),a=(e,n,r)=>d`<rect
      class="${e}"
      x="${F(t-i/2)}%"
      width="${F(i)}%"
      y="${F(n)}"
      height="${F(r)}"
    />`,o=140,s=e.means.map(({severity:e,mean:t})=>(o-=t*r,t>0&&a(e,o,t*r))),c=d`<text class="cross" x="${F(t)}%" y="${136}">×</text>`;return d`<g>
    <title>${`${N(e)}: ${e.completed>0?T(e.total,`finding`):`did not complete`}`}</title>
    ${[s,P(e)&&a(`clean`,137,3),e.completed===0&&c]}
  </g>`}function j(e,t){let n=Date.parse(e.at(-1)?.to??``)-Date.parse(e.at(0)?.from??``)<6048e5?C:ne,r=(e,t,r,i=``)=>d`<text class="${i}" x="${F(t)}%" y="${160}" text-anchor="${r}"
      >${n(e)}</text
    >`,i=Math.ceil(e.length/4);return e.flatMap(({from:n,to:a},o)=>{let s=t*(o+.5),c=e.length<=3;return o===0?c?r(n,s,`middle`):r(n,0,`start`):o===e.length-1?c?r(a,s,`middle`):r(a,100,`end`):o%i===0&&(c||s>24&&s<78)?r(a,s,`middle`,`wide-only`):[]})}function M(e){return D(`Findings per review`,[`When`,`Completed`,`Did not complete`,...Object.values(_)],e.map(e=>[N(e),w(e.completed),w(e.incomplete),...e.means.map(({mean:t})=>e.completed>0?w(t):`–`)]))}function N({from:e,to:t}){return e===t?C(e):`${C(e)} to ${C(t)}`}function P(e){return e.completed>0&&e.total===0}function F(e){return Math.round(e*100)/100}function I(e){return d`data-kinds="${e.map(e=>e.kind).join(` `)}" data-branch="${E(e[0])}"`}function L(e,t){let n=e.toLowerCase();return d`<div>
    <label for="${n}">${e}</label>
    <select id="${n}" name="${n}">
      <option value="">All</option>
      ${t.map(([e,t])=>d`<option value="${e}">${t}</option>`)}
    </select>
  </div>`}function R(e,t={}){let{severity:n,title:r,body:i,recommendation:a,grounded:o}=e;return d`<li
    class="finding ${n}"
    data-severity="${n}"
    data-file="${e.file}"
    ${t.scope}
  >
    <details ${t.expanded&&`open`}>
      <summary>
        <span class="key">${_[n]}</span>
        <span class="title">
          <bdi>${r}</bdi>
          ${t.isNew&&d`<span class="tag">New</span>`}
          ${!o&&d`<span class="tag warn">Ungrounded</span>`}
        </span>
        <code class="muted">${z(e)}</code>
      </summary>
      <div class="detail">
        <p class="prose">${i}</p>
        ${!o&&d`<p class="warn">These lines are not in the reviewed code.</p>`}
        ${B(e)}
        ${a&&d`<p class="prose"><b>Recommendation.</b> ${a}</p>`}
        <p class="muted">${t.origin} Confidence ${Math.round(e.confidence*100)}%.</p>
      </div>
    </details>
  </li>`}function z({file:e,line_start:t,line_end:n}){return t===n?`${e}:${t}`:`${e}:${t}-${n}`}function B({excerpt:e,line_start:t,line_end:n}){if(e===null)return null;let r=e.replace(/\r$/,``).split(/\r?\n/);return d`<div class="excerpt">
    ${r.map((e,n)=>d`<code data-line="${t+n}">${e}</code>`)} ${t+r.length<=n&&d`<span class="muted">Continues to line ${n}</span>`}
  </div>`}function V(e,t=e.length){return d`<div class="card list" data-page-size="${t}">
    <ul class="rows">
      ${e}
    </ul>
    <p class="empty" hidden>Nothing here matches the filters.</p>
    <button type="button" hidden>Show more</button>
  </div>`}function H(e){return d`<span class="count" aria-live="polite">${w(e)}</span>`}function U({entries:e,open:n,stale:r,unanswered:i}){let a=e.some(({report:e})=>t.f(e))?`Nothing is open from recent reviews.`:`No review has completed, so nothing is known about this code yet.`,o=n.map((e,t)=>W(e,t<5));return d`<section id="open">
      <h2>Open findings ${n.length>0&&H(n.length)}</h2>
      <p class="muted">From the latest completed review of each kind on each branch.</p>
      ${i.length>0&&d`<details class="notice" ${i.length<=3&&`open`}>
    <summary>This list may be out of date: the last attempt at these did not complete</summary>
    <ul>
      ${i.map(e=>d`<li>${G(e)}</li>`)}
    </ul>
  </details>`}
      ${n.length>0?V(o,25):d`<p class="card empty">${a}</p>`}
    </section>
    ${r.length>0&&function(e){let t=e.map(e=>W(e,!1));return d`<details id="stale">
    <summary>From older reviews ${H(e.length)}</summary>
    <p class="muted">
      Never followed up, and over ${14} days older than the newest completed review. Their
      branches may be merged or gone.
    </p>
    ${V(t,25)}
  </details>`}(r)}`}function W(e,t){let{reports:n,isNew:r}=e;return R(e,{expanded:t,isNew:r,origin:n.map(e=>`${G(e)}.`).join(` `),scope:I(n)})}function G(e){let t=C(e.created_at);return`${v[e.kind]} review on ${E(e)}, ${t}`}function K(e){let t=e.flatMap(e=>e.usage??[]);return{measured:t.length,input:t.reduce((e,t)=>e+t.input_tokens,0),cached:t.reduce((e,t)=>e+t.cached_input_tokens,0),output:t.reduce((e,t)=>e+t.output_tokens,0)}}function q(e,t){let{measured:n,input:r,cached:i,output:a}=K(t),o=[r,i,a].map(e=>n>0?w(e):`–`);return[e,w(t.length),w(n),...o]}function J(e,n){return d`<dl class="overview" id="overview">
    ${[Y(e,n),X(e),Z(`Did not complete`,w(e.filter(e=>!t.f(e)).length),`Of ${T(e.length,`review`)}`),re(e)]}
  </dl>`}function Y(e,{open:n,stale:r,unanswered:i}){if(!e.some(t.f))return Z(`Open findings`,`–`,`No review has completed`);let a=t.h.map(e=>{let t=n.filter(t=>t.severity===e).length;return t>0&&d`<span class="key ${e}">${t} ${e}</span> `}),o=[n.length>0?a:`In the latest completed reviews`,r.length>0&&d`<div>Plus ${w(r.length)} from older reviews</div>`,i.length>0&&d`<div class="warn">May be out of date</div>`];return Z(`Open findings`,w(n.length),d`${o}`)}function X(e){let t=h(e);if(!t)return Z(`Findings per review`,`–`,`A trend needs two completed reviews`);let[n,r]=[w(t.now),w(t.before)],i=t.now<t.before?d`<span class="good">↓ Down from ${r}</span>`:d`<span class="bad">↑ Up from ${r}</span>`,a=t.window===1?`Last review against the one before`:`Last ${t.window} against the ${t.window} before`;return Z(`Findings per review`,n,d`${n===r?`No change`:i}
    <div>${a}</div>`)}function re(e){let{measured:t,input:n,output:r}=K(e);if(t===0)return Z(`Tokens`,`–`,`Codex reported none`);let i=`In the ${T(t,`review`)} with a count`;return Z(`Tokens`,function(e){return S.format(e)}(n+r),i)}function Z(e,t,n){return d`<div class="card">
    <dt>${e}</dt>
    <dd class="figure">${t}</dd>
    <dd class="muted">${n}</dd>
  </div>`}const ie={uncommitted:`Uncommitted changes`,branch:`Changes on the branch`,commit:`One commit`,gate:`Changes since the gate's baseline`};function Q(e){var n;let{report:r,changes:i}=e,a=ae(e).filter(({findings:e})=>e.length>0),o=a.map(({tally:e,findings:t})=>`${t.length} ${e}`).join(`, `);return d`<li class="review" ${I([r])}>
    <details>
      <summary>
        <time class="muted" datetime="${r.created_at}">${C(r.created_at)}</time>
        ${(n=r).verdict===`not-reviewed`?d`<b class="warn">Not reviewed</b>`:t.f(n)?n.verdict===`approve`?d`<b class="good">Approved</b>`:d`<b>Needs attention</b>`:d`<b class="warn">Text only</b>`}
        <span>${v[r.kind]}</span>
        <code>${E(r)}</code>
        <span class="gist muted"
          >${t.f(r)?o||`No findings`:r.summary}</span
        >
      </summary>
      <div class="detail">
        <p class="prose">${r.summary}</p>
        ${r.raw_text&&d`<h3>What Codex said</h3>
            <p class="prose">${r.raw_text}</p>`}
        ${a.map(oe)} ${$(`Next steps`,r.next_steps)}
        ${$(`Not seen by the reviewer`,r.target.unseen)}
        <p class="muted">${se(r,i?.since)} Report <code>${r.id}</code></p>
      </div>
    </details>
  </li>`}function ae({report:e,changes:t}){return t?[{heading:`New`,tally:`new`,findings:t.new},{heading:`Persisting`,tally:`persisting`,findings:t.persisting},{heading:`No longer reported`,tally:`no longer reported`,findings:t.noLongerReported}]:[{heading:`Findings`,tally:`found, not compared`,findings:e.findings??[]}]}function oe({heading:e,findings:n}){return d`<div class="group">
    <h3>${e}</h3>
    <ul class="card rows">
      ${t.g(n).map(e=>R(e))}
    </ul>
  </div>`}function $(e,t){return t.length===0?null:d`<h3>${e}</h3>
    <ul>
      ${t.map(e=>d`<li class="prose">${e}</li>`)}
    </ul>`}function se({target:e,usage:t},n){return[`${ie[e.kind]}, ${T(e.files,`file`)}.`,n&&`Compared with the review of ${C(n.created_at)}.`,t&&`${w(t.input_tokens)} tokens in, ${w(t.output_tokens)} out.`].filter(Boolean).join(` `)}exports.renderDashboard=async function(e){var n;let{repository:r,reports:i,warnings:c,generatedAt:l}=e;return d`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${{markup:await te(a,o)}}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Codex reviews: ${r}</title>
        <link rel="icon" href="data:," />
        ${{markup:`<style>${o}</style>`}}
      </head>
      <body>
        <header>
          <div>
            <p class="muted">Codex reviews</p>
            <h1>${r}</h1>
          </div>
          <p class="muted">
            ${T(i.length,`review`)} as of ${C(l)}. Times are UTC.
          </p>
        </header>
        <main>
          ${c.length>0&&(n=c,d`<details class="notice" id="warnings" ${n.length<=3&&`open`}>
    <summary>${T(n.length,`warning`)}: this page may be missing reviews</summary>
    <ul>
      ${n.map(e=>d`<li>${e}</li>`)}
    </ul>
  </details>`)}
          ${i.length>0?function(e){var n;let r=s(e);return d`${[J(e,r),k(e),function(e){let n=[...new Set(e.map(E))];return d`<form id="filters" role="search" aria-label="Filter the lists below" hidden>
    <fieldset>
      <legend>Severity</legend>
      ${t.h.map(e=>d`<label class="${e}">
            <input type="checkbox" name="severity" value="${e}" checked />
            ${_[e]}
          </label>`)}
    </fieldset>
    ${L(`Kind`,Object.entries(v))}
    ${L(`Branch`,n.map(e=>[e,e]))}
    <div class="file">
      <label for="file">File</label>
      <input type="search" id="file" name="file" placeholder="Part of a path" spellcheck="false" />
    </div>
    <button type="reset">Reset</button>
  </form>`}(e),U(r),function(e){let n=e.filter(({report:e})=>!t.f(e));return n.length===0?null:d`<section id="incomplete">
    <h2>Did not complete ${H(n.length)}</h2>
    <p class="muted">These gave no verdict to rely on, so they neither open nor close findings.</p>
    ${V(n.map(Q),5)}
  </section>`}(r.entries),(n=r.entries,d`<section id="history">
    <h2>History ${H(n.length)}</h2>
    <p class="muted">
      Each review is compared with the last completed one of its kind on its branch. A finding that
      is no longer reported may not be fixed.
    </p>
    ${V(n.map(Q),20)}
  </section>`),function(e){return d`<section id="usage">
    <h2>Token use</h2>
    <p class="muted">
      All reviews, whatever the filters. Cached input is part of input. Codex does not give a count
      for every review.
    </p>
    <div class="card">${D(`Token use`,[`Kind`,`Reviews`,`Counted`,`Input`,`Cached`,`Output`],[...Object.entries(v).flatMap(([t,n])=>{let r=e.filter(e=>e.kind===t);return r.length>0?[q(n,r)]:[]}),q(`All`,e)])}</div>
  </section>`}(e),{markup:`<script>${a}<\/script>`}]}`}(i):d`<section class="card empty">
    <h2>No reviews to show yet</h2>
    <p>
      Run <code>/codex:review</code> or <code>/codex:adversarial-review</code> in Claude Code, or
      <code>codex-cc review</code> in a terminal. Then make this page again.
    </p>
  </section>`}
        </main>
      </body>
    </html>`.markup};