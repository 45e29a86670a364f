"use strict";let e=require("node:os");const t=require("./history-tip.cjs"),n=require("./src-severity.cjs"),r=require("./main.cjs"),i=require("./findings-wording.cjs");function a(e,...t){return{markup:e.map((e,n)=>e.replace(/\n\s+/g,`
`)+o(t[n])).join(``)}}function o(e){return e===!1||e==null?``:typeof e==`number`?String(e):typeof e==`string`?c(e).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`):`markup`in e?e.markup:e.map(o).join(``)}const s=/(?![\t\n\u200C]|\u200D)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;function c(e){return e.replaceAll(`\r
`,`
`).replace(s,e=>`<U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}>`)}const l={critical:`Critical`,high:`High`,medium:`Medium`,low:`Low`},u={review:`Built-in`,adversarial:`Adversarial`,gate:`Gate`},d=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeStyle:`short`,timeZone:`UTC`}),f=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeZone:`UTC`}),p=new Intl.NumberFormat(`en`);function m(e){return d.format(e)}function ee(e){return f.format(e)}function h(e){return p.format(e)}function g(e,t){return`${h(e)} ${t}${e===1?``:`s`}`}function _({branch:e}){return c(e??`no branch`)}function te(e,t,r){let i=e.map(e=>y(e,r)),a=new Map(i.map(e=>[e.id,e])),o=new Map(i.flatMap(e=>v(e).map(t=>[t,e]))),s=(e,t)=>{let n=e.id?[]:v(e),r=e.id?a.get(e.id):n.map(e=>o.get(e)).find(Boolean);r||i.push(r=b(e,t)),a.set(r.id,r);for(let e of n)o.set(e,r);return r.report??=t.id,r.branches=[.../* @__PURE__ */ new Set([...r.branches,_(t)])],r.kinds=[.../* @__PURE__ */ new Set([...r.kinds,t.kind])],r},c=t.map(e=>({report:e,own:(e.findings??[]).map(t=>[s(t,e),ne(t,e)])})),l=function(e){let t=e=>e.openedAndClosedAt.at(-1)??0,r=e.toSorted((e,n)=>t(n)-t(e));return[...n.r(r.filter(({status:e})=>e===`open`)),...r.filter(({status:e})=>e!==`open`)]}(i),u=new Map(l.map((e,t)=>[e,t]));return{findings:l,mentions:c.map(({report:e,own:t})=>{let n=(e,t=[])=>t.map(t=>[a.get(t),e]),r=e.withdrawn?.map(({id:e})=>e);return[...new Map([...t,...n(`still open`,e.still_open),...n(`resolved`,e.resolved),...n(`withdrawn`,r)])].flatMap(([e,t])=>{let n=e&&u.get(e);return n===void 0?[]:[[n,t]]})})}}function v({file:e,title:t,body:n,excerpt:r}){return[n,r].map(n=>JSON.stringify([e,t,n]))}function ne({id:e,status:t},{still_open:n}){return!e||!n?`found`:t===`dismissed`?`dismissed`:n.includes(e)?`still open`:`new`}function y(e,t){let n=[];for(let{at:r,status:i}of[...e.history,{at:t,status:e.status}])n.length%2==1!=(i===`open`)&&n.push(new Date(r).getTime());return{...b(e,e),status:e.status,linesChanged:e.lines_changed,reason:e.dismissal_reason??e.withdrawal_reason??``,openedAndClosedAt:n}}function b(e,n){let{id:r=null,severity:i,title:a,body:o,file:s,line_start:c,line_end:l}=e,{confidence:u,recommendation:d,grounded:f,excerpt:p}=e,m=_(n);return{id:r,status:`untracked`,severity:i,title:a,body:o,file:s,line_start:c,line_end:l,confidence:u,recommendation:d,grounded:f,quote:t.r(e),excerpt:p,branch:m,linesChanged:!1,reason:``,branches:[m],kinds:[],report:null,openedAndClosedAt:[]}}async function re(e){let t=new Blob([JSON.stringify(e)]).stream().pipeThrough(new CompressionStream(`gzip`)),n=new Uint8Array(await new Response(t).arrayBuffer());return btoa(Array.from(n,e=>String.fromCharCode(e)).join(``))}function x({outcome:e}){return e===`approved`||e===`needs-attention`}function S(e){return x(e)||e.outcome===`unexplained`}const ie={uncommitted:`Uncommitted changes`,branch:`Changes on the branch`,commit:`One commit`,gate:`The session's work`};function ae(e,t){let n=w(e);return e.map((e,r)=>{let{id:i,kind:a,usage:o,summary:s,target:c}=e,[l,u]=[_(e),T(e)];return{id:i,kind:a,usage:o,summary:s,time:Date.parse(e.created_at),branch:l,outcome:u,isOutstanding:n.has(e),target:C(c),coverage:E(e),notes:oe(e).filter(({text:e})=>e!==``),mentions:t[r]??[]}})}function C({kind:e,source:t,files:n}){return t===`plan`?`A plan`:`${t===`index`?`Staged changes`:ie[e]}, ${g(n,`file`)}`}function w(e){let t=/* @__PURE__ */ new Set,n=/* @__PURE__ */ new Set;for(let r of e){let{branch:e,coverage:i,binding:a=!0}=r,o=r.target.source===`plan`?`plan`:r.kind,s=(i??[]).flatMap(({path:e,state:t})=>t===`skipped`?[]:e),c=(t,n)=>n.map(n=>JSON.stringify([e,t,n]));if(x({outcome:T(r)}))for(let e of[!1,a])for(let n of c(e,[...s,{kind:o}]))t.add(n);else c(a,i?.length?s:[{kind:o}]).some(e=>!t.has(e))&&n.add(r)}return n}function T(e){return e.verdict===`not-reviewed`?`not-reviewed`:t.i(e)?e.verdict===`approve`?`approved`:e.findings.length>0?`needs-attention`:`unexplained`:`text-only`}function E({coverage:e,target:t}){if(!e)return{reviewed:null,earlier:0,skipped:t.unseen.length,unread:0};let n=t=>e.filter(({state:e})=>e===t).length;return{reviewed:n(`reviewed`),earlier:n(`earlier`),skipped:n(`skipped`),unread:n(`unread`)}}function oe(e){let{coverage:t,target:n,raw_text:r=``,next_steps:i,warnings:a=[],binding:o}=e,s=e=>(t??[]).flatMap(({path:t,state:n,reason:r})=>n===e?`${t} (${r})`:[]);return[{heading:`Warnings`,text:a.join(`
`)},{heading:`What Codex said`,text:r},{heading:`Next steps`,text:i.join(`
`)},{heading:`Unread`,text:D(s(`unread`))},{heading:`Skipped`,text:D(t?s(`skipped`):n.unseen)},{heading:`Not binding`,text:o===!1?`It was of a plan, it had a focus, or Claude chose its model or effort, so it resolves nothing.`:``}]}function D(e){let t=e.length-20;return[...e.slice(0,20),...t>0?[`… and ${t} more`]:[]].join(`
`)}const O=`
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
#outstanding p { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden; }
.key { margin-right: .5rem; white-space: nowrap; }
.key::before {
  content: ""; display: inline-block; width: .625rem; height: .625rem; margin-right: .375rem;
  border-radius: 2px; background: var(--tone); forced-color-adjust: none;
}
.key.clean::before { height: 3px; vertical-align: middle; }
table { width: 100%; border-collapse: collapse; white-space: nowrap; font-variant-numeric: tabular-nums; }
th, td { padding: .5rem 1rem; text-align: right; font-weight: 400; }
th:first-child { text-align: left; }
thead { color: var(--muted); font-size: .8125rem; }
tbody tr { border-top: 1px solid var(--line); }
#usage tbody tr:last-child > * { font-weight: 600; }

.overview { display: grid; grid-template-columns: 1.8fr 1.2fr 1fr 1.2fr; gap: .75rem; }
.overview .card, .chart { padding: .875rem 1rem; }
.overview dt { font-weight: 600; }
.figure { font-size: 1.75rem; white-space: nowrap; font-weight: 600; line-height: 1.3; letter-spacing: -.02em; }
.chart svg { display: block; width: calc(100% - 2.5rem); height: 168px; margin: .75rem 0 .25rem auto; overflow: visible; }
.chart line { stroke: var(--line); shape-rendering: crispEdges; }
.chart rect { fill: var(--tone); shape-rendering: crispEdges; }
.chart text { fill: var(--muted); font-size: 12px; }
.chart text.cross { font-size: 18px; text-anchor: middle; }
span.cross { white-space: nowrap; }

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

@media (max-width: 56rem) {
  body { padding: .75rem .75rem 3rem; }
  h1 { font-size: 1.25rem; }
  #outstanding { order: -2; }
  #open { order: -1; margin: 0 0 .5rem; }
  #open > .muted { display: none; }
  .notice { padding: .5rem .75rem; }
  .overview { grid-template-columns: 1fr 1fr; }
  .figure { font-size: min(1.5rem, 4.6vw); }
  .wide-only { display: none; }
  fieldset { flex-basis: 100%; flex-wrap: nowrap; gap: .25rem; }
  fieldset label { flex: auto; gap: .25rem; padding: 0 .25rem; white-space: nowrap; }
  form { gap: .375rem .5rem; margin-bottom: .75rem; }
  form > div { flex: 1 1 40%; }
  legend, label[for] { padding: 0; font-size: .75rem; }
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
`;function se({reviews:e,findings:t}){let r=[...new Set([...e,...t].map(({branch:e})=>e))];return a`<form id="filters" role="search" aria-label="Filter the page">
    <fieldset>
      <legend>Severity</legend>
      ${n.n.map(e=>a`<label class="${e}">
            <input type="checkbox" name="severity" value="${e}" checked />
            ${l[e]}
          </label>`)}
    </fieldset>
    ${k(`Kind`,Object.entries(u))}
    ${k(`Branch`,r.map(e=>[e,e]))}
    <div class="file">
      <label for="file">File</label>
      <input
        type="search"
        id="file"
        name="file"
        placeholder="path, path:line or id"
        spellcheck="false"
      />
    </div>
    <button type="reset">Reset</button>
  </form>`}function k(e,t){let n=e.toLowerCase();return a`<div>
    <label for="${n}">${e}</label>
    <select id="${n}" name="${n}">
      <option value="">All</option>
      ${t.map(([e,t])=>a`<option value="${e}">${t}</option>`)}
    </select>
  </div>`}const ce={severities:n.n,kind:``,branch:``,file:``};function le(e,t){let{kind:r,branch:i}=t,a=A(t.file.trim()),o=ue(e.findings,a).filter(e=>t.severities.includes(e.severity)&&(!r||e.kinds.some(e=>e===r))&&(!i||e.branches.includes(i))),s=new Set(o),c=e.reviews.filter(e=>(!r||e.kind===r)&&(!i||e.branch===i)).map(t=>({...t,hasAnyMention:t.mentions.length>0,mentions:t.mentions.flatMap(([t,n])=>{let r=e.findings[t];return r&&s.has(r)?{finding:r,mention:n}:[]})})).filter(e=>!a||e.mentions.length>0||!x(e)),l=t.severities.length<n.n.length;return{reviews:c,findings:o,isBySeverity:l,isFiltered:l||!!(r||i||a)}}function ue(e,t){if(t===``)return e;let[,n=``,r,i=r]=/^`?(?:\.\/)?(.*?)(?::(\d+)(?:-(\d+))?(?::\d+)?)?:?`?$/s.exec(t)??[],a=e.filter(({id:e,file:t})=>{let r=A(t);return e===n||r.includes(n)||n.endsWith(`/${r}`)}),o=a.filter(e=>e.line_start<=Number(i)&&Number(r)<=e.line_end);return o.length>0?o:a}function A(e){return e.normalize().toLowerCase().replaceAll(`\\`,`/`)}function j(e,t,n){return a`<table aria-label="${e}">
    <thead>
      <tr>
        ${t.map(e=>a`<th scope="col">${e}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${n.map(([e,...n])=>a`<tr>
      <th scope="row">${e}</th>
      ${n.map((e,n)=>a`<td data-column="${t[n+1]}">${e}</td>`)}
    </tr>`)}
    </tbody>
  </table>`}function de({reviews:e,findings:t}){let n=Math.ceil(e.length/40),r=[];for(let i=0;i<e.length;i+=n){let a=e.slice(i,i+n),o=a.filter(e=>!x(e)).length;r.unshift({...M(t,a[0]?.time??0),unclear:o})}let i={...M(t,null),unclear:0};return{bars:i.total===r.at(-1)?.total?r:[...r,i],reviewsPerBar:n}}function M(e,t){let r=e.filter(({openedAndClosedAt:e})=>e.filter(e=>e<=(t??1/0)).length%2==1);return{time:t,counts:n.n.map(e=>({severity:e,count:r.filter(t=>t.severity===e).length})),total:r.length}}function N(e){var t;let{bars:r,reviewsPerBar:i}=de(e),o=function(e){let t=Math.max(1,e/4),n=10**Math.floor(Math.log10(t)),r=n*([1,2,5].find(e=>e*n>=t)??10);return Array.from({length:Math.max(1,Math.ceil(e/r))+1},(e,t)=>t*r)}(Math.max(...r.map(e=>e.total))),s=124/Math.max(...o),c=100/r.length;return a`<section class="card chart" id="chart">
    <div class="heading">
      <div>
        <h2>Open findings over time</h2>
        <p class="muted">${i===1?`After each review, oldest first.`:`After every ${i} reviews, oldest first.`}</p>
      </div>
      ${t=r,a`<p class="muted">
    ${n.n.map(e=>a`<span class="key ${e}">${l[e]}</span> `)}
    ${t.some(L)&&a`<span class="key clean">None</span>`}
    ${t.some(e=>e.unclear>0)&&a`<span class="cross">× A review gave no clear answer</span>`}
  </p>`}
    </div>
    <svg role="img" aria-label="Bar chart of open findings. A table has the same figures.">
      ${o.map(e=>function(e,t){return a`<line x2="100%" y1="${R(t)}" y2="${R(t)}" />
    <text x="-8" y="${R(t+4)}" text-anchor="end">${h(e)}</text>`}(e,140-e*s))}
      ${r.map((e,t)=>P(e,c*(t+.5),c,s))}
      ${F(r,c)}
    </svg>
    <details>
      <summary class="muted">Show as a table</summary>
      ${function(e){return j(`Open findings over time`,[`When`,...Object.values(l),`No clear answer`],e.map(e=>[I(e),...[...e.counts.map(({count:e})=>e),e.unclear].map(h)]))}(r)}
    </details>
  </section>`}function P(e,t,n,r){let i=Math.min(n*.72,6),o=(e,n,r)=>a`<rect
      class="${e}"
      x="${R(t-i/2)}%"
      width="${R(i)}%"
      y="${R(n)}"
      height="${R(r)}"
    />`,s=140,c=e.counts.map(({severity:e,count:t})=>(s-=t*r,t>0&&o(e,s,t*r))),l=a`<text class="cross" x="${R(t)}%" y="${R(s-2)}">×</text>`;return a`<g>
    <title>${`${I(e)}: ${g(e.total,`open finding`)}`}</title>
    ${[c,L(e)&&o(`clean`,137,3),e.unclear>0&&l]}
  </g>`}function F(e,t){let n=e.flatMap(({time:e})=>e??[]),r=Math.max(...n)-Math.min(...n)<6048e5?m:ee,i=(e,t,n,i=``)=>a`<text class="${i}" x="${R(t)}%" y="${160}" text-anchor="${n}"
      >${e===null?`Now`:r(e)}</text
    >`,o=Math.ceil(e.length/4);return e.flatMap(({time:n},r)=>{let a=t*(r+.5);return e.length<=2?i(n,a,`middle`):r===0?i(n,0,`start`):r===e.length-1?i(n,100,`end`):r%o===0&&a>24&&a<78?i(n,a,`middle`,`wide-only`):[]})}function I({time:e}){return e===null?`Now`:m(e)}function L(e){return e.unclear===0&&e.total===0}function R(e){return Math.round(e*100)/100}function z(e,t){let{id:n,severity:r,title:i,body:o,recommendation:s,grounded:c,branch:u,reason:d,report:f}=e,p=e.status===`resolved`&&d!==``;return a`<li class="finding ${r}">
    <details ${t&&`open`}>
      <summary>
        <span class="key">${l[r]}</span>
        <span class="title">
          <bdi>${i}</bdi>
          ${!c&&a`<span class="tag warn">Ungrounded</span>`}
          ${e.linesChanged&&a`<span class="tag">Edited since</span>`}
          ${p&&a`<span class="tag">Withdrawn</span>`}
        </span>
        <code class="location muted">${B(e)}</code>
        <code class="origin muted">${[n,u].filter(Boolean).join(` · `)}</code>
      </summary>
      <div class="detail">
        ${d&&a`<p class="prose"><b>${p?`Withdrawn`:`Dismissed`} because:</b> ${d}</p>`}
        ${e.quote&&a`<p class="prose">${e.quote}</p>`}
        <p class="prose">${o}</p>
        ${!c&&a`<p class="warn">These lines are not in the reviewed code.</p>`}
        ${V(e)}
        ${s&&a`<p class="prose"><b>Recommendation.</b> ${s}</p>`}
        <p class="muted">
          Confidence ${Math.round(e.confidence*100)}%.
          ${f&&`Last reported in ${f}.`}
          ${e.status===`open`&&a`Fix it with <code>/codex:rescue --finding ${n}</code> or close it with <code>/codex:dismiss ${n}</code>`}
        </p>
      </div>
    </details>
  </li>`}function B({file:e,line_start:t,line_end:n}){return t===n?`${e}:${t}`:`${e}:${t}-${n}`}function V({excerpt:e,line_start:t,line_end:n}){if(e===null)return null;let r=e.replace(/\r$/,``).split(/\r?\n/);return a`<div class="excerpt">
    ${r.map((e,n)=>a`<code data-line="${t+n}">${e}</code>`)} ${t+r.length<=n&&a`<span class="muted">Continues to line ${n}</span>`}
  </div>`}function H(e){let{name:t,heading:n,note:r,rows:i,whenEmpty:o}=e;return i.length===0&&!o?null:a`<section id="${t}">
    <h2>${n} <span class="count">${h(i.length)}</span></h2>
    <p class="muted">${r}</p>
    ${i.length>0?a`<ul class="card rows">
            ${et(e,0)}
          </ul>`:a`<p class="card empty">${o}</p>`}
  </section>`}function et({name:e,rows:t,firstPageSize:n},r){let i=r+Math.max(r,n),o=a`<li class="more">
    <button type="button" name="${e}" value="${i}">
      Show more (${h(t.length-i)} left)
    </button>
  </li>`;return a`${t.slice(r,i).map(e=>e())} ${i<t.length&&o}`}function tt({reviews:e,isBySeverity:t}){let n=Object.entries(u).flatMap(([t,n])=>{let r=e.filter(e=>e.kind===t);return r.length>0?[W(n,r)]:[]});return a`<section id="usage">
    <h2>Token use</h2>
    <p class="muted">
      Cached input is part of input. Codex does not give a count for every review.
      ${t&&`A review counts whatever the severity of its findings.`}
    </p>
    <div class="card">${j(`Token use`,[`Kind`,`Reviews`,`Counted`,`Input`,`Cached`,`Output`],[...n,W(`All`,e)])}</div>
  </section>`}function U(e){let t=e.flatMap(e=>e.usage??[]);return{measured:t.length,input:t.reduce((e,t)=>e+t.input_tokens,0),cached:t.reduce((e,t)=>e+t.cached_input_tokens,0),output:t.reduce((e,t)=>e+t.output_tokens,0)}}function W(e,t){let{measured:n,input:r,cached:i,output:a}=U(t),o=[r,i,a].map(e=>n>0?h(e):`–`);return[e,h(t.length),h(n),...o]}function nt({reviews:e,findings:t}){let{counts:n,total:r}=M(t,null);if(r===0&&!e.some(S))return K(`Open findings`,`–`,`No review has completed`);let i=n.map(({severity:e,count:t})=>t>0&&a`<span class="key ${e}">${h(t)} ${e}</span> `),o=e.some(({isOutstanding:e})=>e)&&a`<div class="warn">There may be more</div>`;return K(`Open findings`,h(r),a`${i}${o}`)}function rt({reviews:e,findings:t}){let n=Math.min(20,Math.floor(e.length/2)),r=e[n];if(!r||n===0)return K(`Trend`,`–`,`A trend needs two reviews`);let i=M(t,r.time).total,o=M(t,null).total-i,s=`${h(i)} open, ${g(n,`review`)} ago`;if(o===0)return K(`Trend`,`Flat`,`No change from ${s}`);let[c,l,u]=o<0?[`good`,`−`,`Down`]:[`bad`,`+`,`Up`];return K(`Trend`,a`<span class="${c}">${l}${h(Math.abs(o))}</span>`,`${u} from ${s}`)}function it(e){let{reviews:t}=e,n=t.filter(e=>!S(e)).length,r=`Of ${g(t.length,`review`)}${G(e)}`;return K(`Did not complete`,h(n),r)}function at(e){let{measured:t,input:n,output:r}=U(e.reviews);if(t===0)return K(`Tokens`,`–`,`Codex reported none`);let i=`In the ${g(t,`review`)} with a count${G(e)}`;return K(`Tokens`,h(n+r),i)}function G({isBySeverity:e}){return e?`, whatever the severity`:``}function K(e,t,n){return a`<div class="card">
    <dt>${e}</dt>
    <dd class="figure">${t}</dd>
    <dd class="muted">${n}</dd>
  </div>`}const ot=[`new`,`found`,`still open`,`resolved`,`withdrawn`,`dismissed`],st={approved:`Approved`,"needs-attention":`Needs attention`,unexplained:`Needs attention`,"not-reviewed":`Not reviewed`,"text-only":`Text only`},ct={unexplained:`Needs attention, but names no finding`,"not-reviewed":`Not reviewed`,"text-only":`Answered only in text, so its findings are not listed`};function lt(e){let t=({outcome:e})=>Number(e===`unexplained`),n=e.filter(({isOutstanding:e})=>e).sort((e,n)=>t(n)-t(e));if(n.length===0)return null;let r=n.length-2;return a`<div class="notice" id="outstanding">
    ${n.slice(0,2).map(({outcome:e,kind:t,branch:n,time:r,summary:i})=>a`<p>
          <b class="warn">${ct[e]}.</b> <bdi>${i}</bdi>
          <span class="muted">${u[t]} review on ${n}, ${m(r)}</span>
        </p>`)}
    ${r>0&&a`<p class="muted">And ${h(r)} more: see History.</p>`}
  </div>`}function q(e){let{id:t,time:n,kind:r,branch:i,summary:o,notes:s,mentions:c,target:l,usage:d}=e,f=d&&` ${h(d.input_tokens)} tokens in, ${h(d.output_tokens)} out.`;return a`<li class="review">
    <details>
      <summary>
        <span class="muted">${m(n)}</span>
        <b class="verdict ${x(e)?e.outcome===`approved`&&e.coverage.skipped===0?`good`:``:`warn`}">${st[e.outcome]}</b>
        <span class="gist">${ut(e)}</span>
        ${dt(e)}
        <span class="origin muted"
          >${u[r]} · <code>${i}</code> · <code>${t}</code></span
        >
      </summary>
      <div class="detail">
        <p class="prose">${o}</p>
        ${c.length>0&&en(e)}
        ${s.map(({heading:e,text:t})=>a`<p class="prose"><b>${e}${`
`}</b>${t}</p>`)}
        <p class="muted">${l}.${f}</p>
      </div>
    </details>
  </li>`}function ut(e){let t=ot.flatMap(t=>{let n=e.mentions.filter(({mention:e})=>e===t).length;return n>0?`${h(n)} ${t}`:[]}).join(`, `);return x(e)?t||(e.hasAnyMention?`None that match`:`No findings`):t?`${t}. ${e.summary}`:e.summary}function dt({coverage:{reviewed:e,earlier:t,skipped:n,unread:r}}){let i=[e===null?`Coverage unknown`:`${g(e,`file`)} reviewed`,t>0&&`${h(t)} covered earlier`,n>0&&`${h(n)} skipped`,r>0&&`${h(r)} unread`];return a`<span class="coverage ${n+r>0?`warn`:`muted`}">${i.filter(Boolean).join(`, `)}</span>`}function en({id:e,mentions:t}){let n=t.length-10;return a`<ul class="mentions">
    ${t.slice(0,10).map(({finding:e,mention:t})=>a`<li class="${e.severity}">
          <span class="key">${l[e.severity]}, ${t}</span>
          <bdi>${e.title}</bdi>
          <code class="muted">${e.id} ${B(e)}</code>
        </li>`)}
    ${n>0&&a`<li class="muted">And ${h(n)} more: codex-cc reports ${e}</li>`}
  </ul>`}const J=`Nothing here matches the filters.`;function Y({reviews:e,findings:t,isFiltered:n}){let r=(e,n,r)=>({name:e,heading:n,note:r,rows:t.filter(t=>t.status===e).map((t,n)=>()=>z(t,e===`open`&&n<3)),firstPageSize:e===`open`?20:10}),i=e.some(S)?`No finding is open.`:`No review has completed, so nothing is known about this code yet.`;return[{...r(`open`,`Open findings`,`Neither resolved nor dismissed.`),whenEmpty:n?J:i},r(`dismissed`,`Dismissed`,`Each counts again if its lines change.`),r(`resolved`,`Resolved`,`A later review did not repeat them, or their files were put back.`),r(`untracked`,`Not tracked`,`Only their reports are known, which do not say what became of them.`),{name:`incomplete`,heading:`Did not complete`,note:`These gave no verdict on the whole change.`,rows:e.filter(e=>!S(e)).map(e=>()=>q(e)),firstPageSize:5},{name:`history`,heading:`History`,note:`Every review, newest first.`,rows:e.map(e=>()=>q(e)),firstPageSize:20,whenEmpty:J}]}var X='(function(){function e(e,...n){return{markup:e.map((e,r)=>e.replace(/\\n\\s+/g,`\n`)+t(n[r])).join(``)}}function t(e){return e===!1||e==null?``:typeof e==`number`?String(e):typeof e==`string`?i(r(e)):`markup`in e?e.markup:e.map(t).join(``)}let n=/(?![\\t\\n\\u200C]|\\u200D)[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]/gu;function r(e){return e.replaceAll(`\\r\n`,`\n`).replace(n,e=>`<U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}>`)}function i(e){return e.replace(/[&<>"\']/g,e=>`&#${e.charCodeAt(0)};`)}let a={critical:`Critical`,high:`High`,medium:`Medium`,low:`Low`},o={review:`Built-in`,adversarial:`Adversarial`,gate:`Gate`},s=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeStyle:`short`,timeZone:`UTC`}),c=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeZone:`UTC`}),l=new Intl.NumberFormat(`en`);function u(e){return s.format(e)}function d(e){return c.format(e)}function f(e){return l.format(e)}function p(e,t){return`${f(e)} ${t}${e===1?``:`s`}`}function m(t){let{name:n,heading:r,note:i,rows:a,whenEmpty:o}=t;return a.length===0&&!o?null:e`<section id="${n}">\n    <h2>${r} <span class="count">${f(a.length)}</span></h2>\n    <p class="muted">${i}</p>\n    ${a.length>0?e`<ul class="card rows">\n            ${h(t,0)}\n          </ul>`:e`<p class="card empty">${o}</p>`}\n  </section>`}function h({name:t,rows:n,firstPageSize:r},i){let a=i+Math.max(i,r),o=e`<li class="more">\n    <button type="button" name="${t}" value="${a}">\n      Show more (${f(n.length-a)} left)\n    </button>\n  </li>`;return e`${n.slice(i,a).map(e=>e())} ${a<n.length&&o}`}let g=[`critical`,`high`,`medium`,`low`];function _({outcome:e}){return e===`approved`||e===`needs-attention`}function v(e){return _(e)||e.outcome===`unexplained`}function y(e,t){let{kind:n,branch:r}=t,i=b(t.file.trim()),a=ee(e.findings,i).filter(e=>t.severities.includes(e.severity)&&(!n||e.kinds.some(e=>e===n))&&(!r||e.branches.includes(r))),o=new Set(a),s=e.reviews.filter(e=>(!n||e.kind===n)&&(!r||e.branch===r)).map(t=>({...t,hasAnyMention:t.mentions.length>0,mentions:t.mentions.flatMap(([t,n])=>{let r=e.findings[t];return r&&o.has(r)?{finding:r,mention:n}:[]})})).filter(e=>!i||e.mentions.length>0||!_(e)),c=t.severities.length<g.length;return{reviews:s,findings:a,isBySeverity:c,isFiltered:c||!!(n||r||i)}}function ee(e,t){if(t===``)return e;let[,n=``,r,i=r]=/^`?(?:\\.\\/)?(.*?)(?::(\\d+)(?:-(\\d+))?(?::\\d+)?)?:?`?$/s.exec(t)??[],a=e.filter(({id:e,file:t})=>{let r=b(t);return e===n||r.includes(n)||n.endsWith(`/${r}`)}),o=a.filter(e=>e.line_start<=Number(i)&&Number(r)<=e.line_end);return o.length>0?o:a}function b(e){return e.normalize().toLowerCase().replaceAll(`\\\\`,`/`)}function x(t,n,r){return e`<table aria-label="${t}">\n    <thead>\n      <tr>\n        ${n.map(t=>e`<th scope="col">${t}</th>`)}\n      </tr>\n    </thead>\n    <tbody>\n      ${r.map(([t,...r])=>e`<tr>\n      <th scope="row">${t}</th>\n      ${r.map((t,r)=>e`<td data-column="${n[r+1]}">${t}</td>`)}\n    </tr>`)}\n    </tbody>\n  </table>`}function te({reviews:e,findings:t}){let n=Math.ceil(e.length/40),r=[];for(let i=0;i<e.length;i+=n){let a=e.slice(i,i+n),o=a.filter(e=>!_(e)).length;r.unshift({...S(t,a[0]?.time??0),unclear:o})}let i={...S(t,null),unclear:0};return{bars:i.total===r.at(-1)?.total?r:[...r,i],reviewsPerBar:n}}function S(e,t){let n=e.filter(({openedAndClosedAt:e})=>e.filter(e=>e<=(t??1/0)).length%2==1);return{time:t,counts:g.map(e=>({severity:e,count:n.filter(t=>t.severity===e).length})),total:n.length}}function ne(t){let{bars:n,reviewsPerBar:r}=te(t),i=C(Math.max(...n.map(e=>e.total))),a=124/Math.max(...i),o=100/n.length;return e`<section class="card chart" id="chart">\n    <div class="heading">\n      <div>\n        <h2>Open findings over time</h2>\n        <p class="muted">${r===1?`After each review, oldest first.`:`After every ${r} reviews, oldest first.`}</p>\n      </div>\n      ${w(n)}\n    </div>\n    <svg role="img" aria-label="Bar chart of open findings. A table has the same figures.">\n      ${i.map(e=>T(e,140-e*a))}\n      ${n.map((e,t)=>E(e,o*(t+.5),o,a))}\n      ${D(n,o)}\n    </svg>\n    <details>\n      <summary class="muted">Show as a table</summary>\n      ${O(n)}\n    </details>\n  </section>`}function C(e){let t=Math.max(1,e/4),n=10**Math.floor(Math.log10(t)),r=n*([1,2,5].find(e=>e*n>=t)??10);return Array.from({length:Math.max(1,Math.ceil(e/r))+1},(e,t)=>t*r)}function w(t){return e`<p class="muted">\n    ${g.map(t=>e`<span class="key ${t}">${a[t]}</span> `)}\n    ${t.some(j)&&e`<span class="key clean">None</span>`}\n    ${t.some(e=>e.unclear>0)&&e`<span class="cross">× A review gave no clear answer</span>`}\n  </p>`}function T(t,n){return e`<line x2="100%" y1="${M(n)}" y2="${M(n)}" />\n    <text x="-8" y="${M(n+4)}" text-anchor="end">${f(t)}</text>`}function E(t,n,r,i){let a=Math.min(r*.72,6),o=(t,r,i)=>e`<rect\n      class="${t}"\n      x="${M(n-a/2)}%"\n      width="${M(a)}%"\n      y="${M(r)}"\n      height="${M(i)}"\n    />`,s=140,c=t.counts.map(({severity:e,count:t})=>(s-=t*i,t>0&&o(e,s,t*i))),l=e`<text class="cross" x="${M(n)}%" y="${M(s-2)}">×</text>`;return e`<g>\n    <title>${k(t)}</title>\n    ${[c,j(t)&&o(`clean`,137,3),t.unclear>0&&l]}\n  </g>`}function D(t,n){let r=t.flatMap(({time:e})=>e??[]),i=Math.max(...r)-Math.min(...r)<6048e5?u:d,a=(t,n,r,a=``)=>e`<text class="${a}" x="${M(n)}%" y="${160}" text-anchor="${r}"\n      >${t===null?`Now`:i(t)}</text\n    >`,o=Math.ceil(t.length/4);return t.flatMap(({time:e},r)=>{let i=n*(r+.5);return t.length<=2?a(e,i,`middle`):r===0?a(e,0,`start`):r===t.length-1?a(e,100,`end`):r%o===0&&i>24&&i<78?a(e,i,`middle`,`wide-only`):[]})}function O(e){return x(`Open findings over time`,[`When`,...Object.values(a),`No clear answer`],e.map(e=>[A(e),...[...e.counts.map(({count:e})=>e),e.unclear].map(f)]))}function k(e){return`${A(e)}: ${p(e.total,`open finding`)}`}function A({time:e}){return e===null?`Now`:u(e)}function j(e){return e.unclear===0&&e.total===0}function M(e){return Math.round(e*100)/100}function N(t,n){let{id:r,severity:i,title:o,body:s,recommendation:c,grounded:l,branch:u,reason:d,report:f}=t,p=t.status===`resolved`&&d!==``;return e`<li class="finding ${i}">\n    <details ${n&&`open`}>\n      <summary>\n        <span class="key">${a[i]}</span>\n        <span class="title">\n          <bdi>${o}</bdi>\n          ${!l&&e`<span class="tag warn">Ungrounded</span>`}\n          ${t.linesChanged&&e`<span class="tag">Edited since</span>`}\n          ${p&&e`<span class="tag">Withdrawn</span>`}\n        </span>\n        <code class="location muted">${P(t)}</code>\n        <code class="origin muted">${[r,u].filter(Boolean).join(` · `)}</code>\n      </summary>\n      <div class="detail">\n        ${d&&e`<p class="prose"><b>${p?`Withdrawn`:`Dismissed`} because:</b> ${d}</p>`}\n        ${t.quote&&e`<p class="prose">${t.quote}</p>`}\n        <p class="prose">${s}</p>\n        ${!l&&e`<p class="warn">These lines are not in the reviewed code.</p>`}\n        ${F(t)}\n        ${c&&e`<p class="prose"><b>Recommendation.</b> ${c}</p>`}\n        <p class="muted">\n          Confidence ${Math.round(t.confidence*100)}%.\n          ${f&&`Last reported in ${f}.`}\n          ${t.status===`open`&&e`Fix it with <code>/codex:rescue --finding ${r}</code> or close it with <code>/codex:dismiss ${r}</code>`}\n        </p>\n      </div>\n    </details>\n  </li>`}function P({file:e,line_start:t,line_end:n}){return t===n?`${e}:${t}`:`${e}:${t}-${n}`}function F({excerpt:t,line_start:n,line_end:r}){if(t===null)return null;let i=t.replace(/\\r$/,``).split(/\\r?\\n/);return e`<div class="excerpt">\n    ${i.map((t,r)=>e`<code data-line="${n+r}">${t}</code>`)} ${n+i.length<=r&&e`<span class="muted">Continues to line ${r}</span>`}\n  </div>`}function I({reviews:t,isBySeverity:n}){let r=Object.entries(o).flatMap(([e,n])=>{let r=t.filter(t=>t.kind===e);return r.length>0?[R(n,r)]:[]});return e`<section id="usage">\n    <h2>Token use</h2>\n    <p class="muted">\n      Cached input is part of input. Codex does not give a count for every review.\n      ${n&&`A review counts whatever the severity of its findings.`}\n    </p>\n    <div class="card">${x(`Token use`,[`Kind`,`Reviews`,`Counted`,`Input`,`Cached`,`Output`],[...r,R(`All`,t)])}</div>\n  </section>`}function L(e){let t=e.flatMap(e=>e.usage??[]);return{measured:t.length,input:t.reduce((e,t)=>e+t.input_tokens,0),cached:t.reduce((e,t)=>e+t.cached_input_tokens,0),output:t.reduce((e,t)=>e+t.output_tokens,0)}}function R(e,t){let{measured:n,input:r,cached:i,output:a}=L(t),o=[r,i,a].map(e=>n>0?f(e):`–`);return[e,f(t.length),f(n),...o]}function z(t){return e`<dl class="overview" id="overview">\n    ${[B,V,H,U].map(e=>e(t))}\n  </dl>`}function B({reviews:t,findings:n}){let{counts:r,total:i}=S(n,null);if(i===0&&!t.some(v))return G(`Open findings`,`–`,`No review has completed`);let a=r.map(({severity:t,count:n})=>n>0&&e`<span class="key ${t}">${f(n)} ${t}</span> `),o=t.some(({isOutstanding:e})=>e)&&e`<div class="warn">There may be more</div>`;return G(`Open findings`,f(i),e`${a}${o}`)}function V({reviews:t,findings:n}){let r=Math.min(20,Math.floor(t.length/2)),i=t[r];if(!i||r===0)return G(`Trend`,`–`,`A trend needs two reviews`);let a=S(n,i.time).total,o=S(n,null).total-a,s=`${f(a)} open, ${p(r,`review`)} ago`;if(o===0)return G(`Trend`,`Flat`,`No change from ${s}`);let[c,l,u]=o<0?[`good`,`−`,`Down`]:[`bad`,`+`,`Up`];return G(`Trend`,e`<span class="${c}">${l}${f(Math.abs(o))}</span>`,`${u} from ${s}`)}function H(e){let{reviews:t}=e,n=t.filter(e=>!v(e)).length,r=`Of ${p(t.length,`review`)}${W(e)}`;return G(`Did not complete`,f(n),r)}function U(e){let{measured:t,input:n,output:r}=L(e.reviews);if(t===0)return G(`Tokens`,`–`,`Codex reported none`);let i=`In the ${p(t,`review`)} with a count${W(e)}`;return G(`Tokens`,f(n+r),i)}function W({isBySeverity:e}){return e?`, whatever the severity`:``}function G(t,n,r){return e`<div class="card">\n    <dt>${t}</dt>\n    <dd class="figure">${n}</dd>\n    <dd class="muted">${r}</dd>\n  </div>`}let K=[`new`,`found`,`still open`,`resolved`,`withdrawn`,`dismissed`],q={approved:`Approved`,"needs-attention":`Needs attention`,unexplained:`Needs attention`,"not-reviewed":`Not reviewed`,"text-only":`Text only`},J={unexplained:`Needs attention, but names no finding`,"not-reviewed":`Not reviewed`,"text-only":`Answered only in text, so its findings are not listed`};function Y(t){let n=({outcome:e})=>Number(e===`unexplained`),r=t.filter(({isOutstanding:e})=>e).sort((e,t)=>n(t)-n(e));if(r.length===0)return null;let i=r.length-2;return e`<div class="notice" id="outstanding">\n    ${r.slice(0,2).map(({outcome:t,kind:n,branch:r,time:i,summary:a})=>e`<p>\n          <b class="warn">${J[t]}.</b> <bdi>${a}</bdi>\n          <span class="muted">${o[n]} review on ${r}, ${u(i)}</span>\n        </p>`)}\n    ${i>0&&e`<p class="muted">And ${f(i)} more: see History.</p>`}\n  </div>`}function X(t){let{id:n,time:r,kind:i,branch:a,summary:s,notes:c,mentions:l,target:d,usage:p}=t,m=p&&` ${f(p.input_tokens)} tokens in, ${f(p.output_tokens)} out.`;return e`<li class="review">\n    <details>\n      <summary>\n        <span class="muted">${u(r)}</span>\n        <b class="verdict ${re(t)}">${q[t.outcome]}</b>\n        <span class="gist">${ie(t)}</span>\n        ${ae(t)}\n        <span class="origin muted"\n          >${o[i]} · <code>${a}</code> · <code>${n}</code></span\n        >\n      </summary>\n      <div class="detail">\n        <p class="prose">${s}</p>\n        ${l.length>0&&oe(t)}\n        ${c.map(({heading:t,text:n})=>e`<p class="prose"><b>${t}${`\n`}</b>${n}</p>`)}\n        <p class="muted">${d}.${m}</p>\n      </div>\n    </details>\n  </li>`}function re(e){return _(e)?e.outcome===`approved`&&e.coverage.skipped===0?`good`:``:`warn`}function ie(e){let t=K.flatMap(t=>{let n=e.mentions.filter(({mention:e})=>e===t).length;return n>0?`${f(n)} ${t}`:[]}).join(`, `);return _(e)?t||(e.hasAnyMention?`None that match`:`No findings`):t?`${t}. ${e.summary}`:e.summary}function ae({coverage:{reviewed:t,earlier:n,skipped:r,unread:i}}){let a=[t===null?`Coverage unknown`:`${p(t,`file`)} reviewed`,n>0&&`${f(n)} covered earlier`,r>0&&`${f(r)} skipped`,i>0&&`${f(i)} unread`];return e`<span class="coverage ${r+i>0?`warn`:`muted`}">${a.filter(Boolean).join(`, `)}</span>`}function oe({id:t,mentions:n}){let r=n.length-10;return e`<ul class="mentions">\n    ${n.slice(0,10).map(({finding:t,mention:n})=>e`<li class="${t.severity}">\n          <span class="key">${a[t.severity]}, ${n}</span>\n          <bdi>${t.title}</bdi>\n          <code class="muted">${t.id} ${P(t)}</code>\n        </li>`)}\n    ${r>0&&e`<li class="muted">And ${f(r)} more: codex-cc reports ${t}</li>`}\n  </ul>`}let Z=`Nothing here matches the filters.`;function se(t){let[n,...r]=Q(t).map(m);return e`${[Y(t.reviews),z(t),n,t.reviews.length>0&&ne(t),r,t.reviews.length>0&&I(t)]}`}function Q({reviews:e,findings:t,isFiltered:n}){let r=(e,n,r)=>({name:e,heading:n,note:r,rows:t.filter(t=>t.status===e).map((t,n)=>()=>N(t,e===`open`&&n<3)),firstPageSize:e===`open`?20:10}),i=e.some(v)?`No finding is open.`:`No review has completed, so nothing is known about this code yet.`;return[{...r(`open`,`Open findings`,`Neither resolved nor dismissed.`),whenEmpty:n?Z:i},r(`dismissed`,`Dismissed`,`Each counts again if its lines change.`),r(`resolved`,`Resolved`,`A later review did not repeat them, or their files were put back.`),r(`untracked`,`Not tracked`,`Only their reports are known, which do not say what became of them.`),{name:`incomplete`,heading:`Did not complete`,note:`These gave no verdict on the whole change.`,rows:e.filter(e=>!v(e)).map(e=>()=>X(e)),firstPageSize:5},{name:`history`,heading:`History`,note:`Every review, newest first.`,rows:e.map(e=>()=>X(e)),firstPageSize:20,whenEmpty:Z}]}(async function(e){let t=Uint8Array.from(atob(e),e=>e.charCodeAt(0)),n=new Blob([t]).stream().pipeThrough(new DecompressionStream(`gzip`));return await new Response(n).json()})(document.querySelector(`#data`)?.textContent??``).then(function(e){let[t,n]=[document.querySelector(`form`),document.querySelector(`main`)];if(!t||!n)return;let r=$(t),i=()=>{r=$(t),n.innerHTML=se(y(e,r)).markup};n.addEventListener(`click`,({target:t})=>{if(!(t instanceof HTMLButtonElement))return;let n=Q(y(e,r)).find(({name:e})=>e===t.name),i=t.parentElement;n&&i&&(i.insertAdjacentHTML(`afterend`,h(n,Number(t.value)).markup),i.nextElementSibling?.querySelector(`summary`)?.focus(),i.remove())}),t.addEventListener(`input`,i),t.addEventListener(`submit`,e=>e.preventDefault()),t.addEventListener(`reset`,()=>setTimeout(i));let a=()=>y(e,$(t)).isFiltered&&i();addEventListener(`pageshow`,a),a(),document.body.classList.add(`scripted`)});function $(e){let t=new FormData(e),n=e=>t.getAll(e).filter(e=>typeof e==`string`),[r=``,i=``,a=``]=[`kind`,`branch`,`file`].flatMap(n);return{severities:n(`severity`),kind:r,branch:i,file:a}}})();';const Z=`Left out to keep this page small. The report has it.`;async function tn(e){let{reports:t,privateFolders:n,generatedAt:r}=e,{findings:i,mentions:a}=te(e.findings,t,r),o=$({findings:i,reviews:ae(t,a)},n),s={...e,warnings:$(e.warnings,n)};for(let e=1;;e/=2){let t=await nn(on(o,e),s);if(new Blob([t]).size<=15e5||e<=.00390625)return t}}async function nn(e,t){var n;let{repository:r,warnings:i,generatedAt:o}=t,s=await an(),c=e.reviews.length+e.findings.length===0;return a`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${{markup:s}}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Codex reviews: ${r}</title>
        <link rel="icon" href="data:," />
        ${{markup:`<style>${O}</style>`}}
      </head>
      <body>
        <header>
          <h1>${r}</h1>
          <p class="muted">
            Codex reviews as of ${m(o.getTime())}. Times are UTC.
          </p>
        </header>
        ${i.length>0&&(n=i,a`<details class="notice" id="warnings" ${n.length===1&&`open`}>
    <summary>${g(n.length,`warning`)}: this page may be incomplete</summary>
    <ul>
      ${n.slice(0,20).map(e=>a`<li>${e}</li>`)}
    </ul>
  </details>`)}
        ${c?a`<main class="card empty">
    <h2>No reviews to show yet</h2>
    <p>
      Run <code>/codex:review</code> or <code>/codex:adversarial-review</code> in Claude Code, or
      <code>codex-cc review</code> in a terminal. Then make this page again.
    </p>
  </main>`:await rn(e)}
      </body>
    </html>`.markup}async function rn(e){let t=`<script id="data" type="text/plain">${await re(e)}<\/script>`;return a`${se(e)}
    <main>${function(e){let[t,...n]=Y(e).map(H);return a`${[lt(e.reviews),function(e){return a`<dl class="overview" id="overview">
    ${[nt,rt,it,at].map(t=>t(e))}
  </dl>`}(e),t,e.reviews.length>0&&N(e),n,e.reviews.length>0&&tt(e)]}`}(le(e,ce))}</main>
    ${{markup:`${t}<script>${X}<\/script>`}}`}async function an(){return[`default-src 'none'`,`script-src 'sha256-${await Q(X)}'`,`style-src 'sha256-${await Q(O)}'`,`img-src data:`,`base-uri 'none'`,`form-action 'none'`].join(`; `)}async function Q(e){let t=await crypto.subtle.digest(`SHA-256`,new TextEncoder().encode(e));return btoa(String.fromCharCode(...new Uint8Array(t)))}function on({reviews:e,findings:t},n){let r=e=>e.length>160?`${e.slice(0,160)}…`:e;return{reviews:e.map((t,i)=>i<e.length*n?t:{...t,summary:r(t.summary),notes:[{heading:`The rest`,text:Z}]}),findings:t.map((e,i)=>i<t.length*n?e:{...e,title:r(e.title),body:Z,quote:``,recommendation:``,excerpt:null})}}function $(e,t){let n=Object.keys(t).filter(e=>/[\\/]./.test(e)).sort((e,t)=>t.length-e.length);if(n.length===0)return e;let r=n.map(e=>e.replaceAll(/[$()*+.?[\\\]^{|}]/g,`\\$&`)),i=RegExp(`(?<![\\w.-])(${r.join(`|`)})(?![\\w-])`,`g`);return JSON.parse(JSON.stringify(e),(e,n)=>typeof n==`string`?n.replaceAll(i,e=>t[e]??``):n)}exports.writeDashboard=async function(t,{reports:n,warnings:a,isPartial:o},s){let c=await i.c(s,t),l=new Set(n.map(({id:e})=>e)),u=new Map(c.findings.map(({tracked:e})=>[e.id,e.history])),d=i.o(c.findings).filter(e=>!o||e.reports.some(e=>l.has(e))).map(e=>({...e,history:u.get(e.id)??[]})),f=[t.repository,t.root].flatMap(e=>r.Y(s.home,e));return tn({repository:r.yt(t),reports:n,findings:d,warnings:[...a,...c.warnings],privateFolders:{[(0,e.homedir)()]:`~`,[r.vt((0,e.homedir)())]:`~`,[s.home]:`<state folder>`,...Object.fromEntries(f.map(e=>[e,`.`]))},generatedAt:/* @__PURE__ */ new Date})};