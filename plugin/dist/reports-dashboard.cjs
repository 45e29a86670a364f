"use strict";let e=require("node:os");const t=require("./history-tip.cjs"),n=require("./src-severity.cjs"),r=require("./src-wording.cjs"),i=require("./main.cjs"),a=require("./findings-wording.cjs");function o(e,...t){return{markup:e.map((e,n)=>e.replace(/\n\s+/g,`
`)+s(t[n])).join(``)}}function s(e){return e===!1||e==null?``:typeof e==`number`?String(e):typeof e==`string`?l(e).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`):`markup`in e?e.markup:e.map(s).join(``)}const c=/(?![\t\n\u200C]|\u200D)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;function l(e){return e.replaceAll(`\r
`,`
`).replace(c,e=>`<U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}>`)}const u={critical:`Critical`,high:`High`,medium:`Medium`,low:`Low`},d={review:`Built-in`,adversarial:`Adversarial`,gate:`Gate`},f=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeStyle:`short`,timeZone:`UTC`}),p=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeZone:`UTC`}),m=new Intl.NumberFormat(`en`);function h(e){return f.format(e)}function g(e){return p.format(e)}function _(e){return m.format(e)}function v(e,t){return`${_(e)} ${t}${e===1?``:`s`}`}function y({branch:e}){return l(e??`no branch`)}function b({file:e,line_start:t,line_end:n}){return t===n?`${e}:${t}`:`${e}:${t}-${n}`}function x(e,t){return e.length>t?`${e.slice(0,t).replace(/\p{Surrogate}$/u,``)}…`:e}function ee(e,t,r){let i=e.map((e,t)=>ne(e,t,r)),a=new Map(i.map(e=>[e.id,e])),o=new Map(i.flatMap(e=>S(e).map(t=>[t,e]))),s=(e,t)=>{let n=e.id?[]:S(e),r=e.id?a.get(e.id):n.map(e=>o.get(e)).find(Boolean);r||i.push(r=C(e,i.length,t)),a.set(r.id,r);for(let e of n)o.set(e,r);return r.report??=t.id,r.paths=[.../* @__PURE__ */ new Set([...r.paths,e.file])],r.branches=[.../* @__PURE__ */ new Set([...r.branches,y(t)])],r.ratings.unshift([Date.parse(t.created_at),e.severity]),r.kinds=[.../* @__PURE__ */ new Set([...r.kinds,t.kind])],r},c=t.map(e=>({report:e,own:new Map((e.findings??[]).map(t=>[s(t,e),t]))})),l=/* @__PURE__ */ new Map,u=c.toReversed().map(({report:e,own:t})=>{for(let[e,n]of t)l.set(e,n);let n=(e,t=[])=>t.flatMap(e=>a.get(e)??[]).map(t=>[t,e]),r=e.withdrawn?.map(({id:e})=>e);return[...new Map([...[...t].map(([t,n])=>[t,te(n,e)]),...n(`still open`,e.still_open),...n(`resolved`,e.resolved),...n(`withdrawn`,r)])].map(([e,t])=>{let n=l.get(e)??e,{severity:r,title:i}=n;return{finding:e.key,id:e.id,state:t,severity:r,title:i,location:b(n)}})});return{findings:function(e){let t=e=>e.openedAndClosedAt.at(-1)??0,r=e.toSorted((e,n)=>t(n)-t(e));return[...n.r(r.filter(({status:e})=>e===`open`)),...r.filter(({status:e})=>e!==`open`)]}(i),mentions:u.reverse()}}function S({file:e,title:t,body:n,excerpt:r}){return[n,r].map(n=>JSON.stringify([e,t,n]))}function te({id:e,status:t},{still_open:n}){return!e||!n?`found`:t===`dismissed`?`dismissed`:n.includes(e)?`still open`:`new`}function ne(e,t,n){let r=[];for(let{at:t,status:i}of[...e.history,{at:n,status:e.status}])r.length%2==1!=(i===`open`)&&r.push(new Date(t).getTime());return{...C(e,t,e),status:e.withdrawal_reason?`withdrawn`:e.status,linesChanged:e.lines_changed,reason:e.dismissal_reason??e.withdrawal_reason??``,openedAndClosedAt:r}}function C(e,n,r){let{id:i=null,severity:a,title:o,body:s,file:c,line_start:l,line_end:u}=e,{confidence:d,recommendation:f,grounded:p,excerpt:m}=e,h=y(r);return{key:n,id:i,status:`untracked`,severity:a,title:o,body:s,file:c,line_start:l,line_end:u,confidence:d,recommendation:f,grounded:p,quote:t.r(e),excerpt:m,branch:h,linesChanged:!1,reason:``,paths:[c],branches:[h],kinds:[],ratings:[],report:null,openedAndClosedAt:[]}}async function re(e){let t=new Blob([JSON.stringify(e)]).stream().pipeThrough(new CompressionStream(`gzip`)),n=new Uint8Array(await new Response(t).arrayBuffer());return btoa(Array.from(n,e=>String.fromCharCode(e)).join(``))}function w({outcome:e}){return e===`approved`||e===`needs-attention`}function T(e){return w(e)||e.outcome===`unexplained`}const ie={uncommitted:`Uncommitted changes`,branch:`Changes on the branch`,commit:`One commit`,gate:`The session's work`};function ae(e,t){let n=D(e);return e.map((e,r)=>{let{id:i,kind:a,usage:o,summary:s,target:c}=e,[l,u]=[y(e),O(e)];return{id:i,kind:a,usage:o,summary:s,time:Date.parse(e.created_at),durationMs:e.duration_ms??null,model:e.model??null,hasBlocked:e.blocked??null,isBlockedForEdits:e.blocked_for===`later-edits`,isOfPlan:c.source===`plan`,branch:l,outcome:u,isOutstanding:n.has(e),target:E(c),coverage:se(e),notes:ce(e).filter(({text:e})=>e!==``),mentions:t[r]??[]}})}function oe(e){let t=/* @__PURE__ */ new Map;for(let[n,{coverage:r}]of e.entries()){let e=(r??[]).filter(({state:e})=>e===`reviewed`||e===`unread`);for(let r of e.flatMap(e=>[e.path,e.renamed_from??[]].flat()))t.get(r)?.push(n)||t.set(r,[n])}return[...t]}function E({kind:e,source:t,files:n}){return t===`plan`?`A plan`:`${t===`index`?`Staged changes`:ie[e]}, ${v(n,`changed file`)}`}function D(e){let t=/* @__PURE__ */ new Set,n=/* @__PURE__ */ new Set;for(let r of e){let{branch:e,coverage:i,binding:a=!0}=r,o=r.target.source===`plan`?`plan`:r.kind,s=(i??[]).flatMap(({path:e,state:t})=>t===`skipped`?[]:e),c=(t,n)=>n.map(n=>JSON.stringify([e,t,n]));if(w({outcome:O(r)}))for(let e of[!1,a])for(let n of c(e,[...s,{kind:o}]))t.add(n);else c(a,i?.length?s:[{kind:o}]).some(e=>!t.has(e))&&n.add(r)}return n}function O(e){return e.verdict===`not-reviewed`?`not-reviewed`:t.i(e)?e.verdict===`approve`?`approved`:e.findings.length>0?`needs-attention`:`unexplained`:`text-only`}function se({coverage:e,target:t}){if(!e)return{reviewed:null,earlier:0,skipped:t.unseen.length,unread:0};let n=t=>e.filter(({state:e})=>e===t).length;return{reviewed:n(`reviewed`),earlier:n(`earlier`),skipped:n(`skipped`),unread:n(`unread`)}}function ce(e){let{coverage:t,target:n,raw_text:i=``,next_steps:a,warnings:o=[],binding:s}=e,c=e=>(t??[]).flatMap(({path:t,state:n,reason:i})=>n===e?`${t} (${r.n(i)})`:[]);return[{heading:`Warnings`,text:o.join(`
`)},{heading:`What Codex said`,text:i},{heading:`Next steps`,text:a.join(`
`)},{heading:`Unread`,text:k(c(`unread`))},{heading:`Skipped`,text:k(t?c(`skipped`):n.unseen)},{heading:`Not binding`,text:s===!1?`It was of a plan, it had a focus, or Claude chose its model or effort, so it resolves nothing.`:``}]}function k(e){let t=e.length-20;return[...e.slice(0,20),...t>0?[`… and ${t} more`]:[]].join(`
`)}const A=`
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
`;function le({reviews:e,findings:t}){let r=[...new Set([...e,...t].map(({branch:e})=>e))];return o`<form id="filters" role="search" aria-label="Filter the page">
    <fieldset>
      <legend>Severity</legend>
      ${n.n.map(e=>o`<label class="${e}">
            <input type="checkbox" name="severity" value="${e}" checked />
            ${u[e]}
          </label>`)}
    </fieldset>
    ${j(`Kind`,Object.entries(d))}
    ${j(`Branch`,r.map(e=>[e,e]))}
    <div class="file">
      <label for="file">File</label>
      <input
        type="search"
        id="file"
        name="file"
        placeholder="A file, file:line or id"
        spellcheck="false"
      />
    </div>
    <button type="reset">Reset</button>
  </form>`}function j(e,t){let n=e.toLowerCase();return o`<div>
    <label for="${n}">${e}</label>
    <select id="${n}" name="${n}">
      <option value="">Any ${n}</option>
      ${t.map(([e,t])=>o`<option value="${e}">${t}</option>`)}
    </select>
  </div>`}const ue={severities:n.n,kind:``,branch:``,file:``};function de(e,t){let{kind:r,branch:i}=t,a=et(t.file),o=n.n.filter(e=>t.severities.includes(e)),s=({severity:e})=>o.includes(e),c=e=>(!r||e.kinds.some(e=>e===r))&&(!i||e.branches.includes(i)),l=e.findings.filter(e=>e.id===a.path||e.paths.some(a.matches)),u=l.filter(e=>e.line_start<=a.end&&a.start<=e.line_end),d=u.length>0?u:l,f=new Set(d.map(({key:e})=>e)),p=d.filter(c),m=new Set(e.files.flatMap(([e,t])=>a.matches(e)?t:[])),h=m.size+l.length>0,g=e.reviews.flatMap((e,t)=>{if(r&&e.kind!==r||i&&e.branch!==i)return[];let n=e.mentions.filter(({finding:e})=>f.has(e)),o=h&&e.coverage.reviewed===null&&!w(e);if(a.path&&n.length===0&&!m.has(t)&&!o)return[];let c=n.filter(s);return{...e,mentions:c,hidden:e.mentions.length-c.length}}),_=o.length<n.n.length;return{reviews:g,findings:p.filter(s),ofAnySeverity:p,severities:o,onOtherLines:l.filter(e=>e.status===`open`&&!f.has(e.key)&&c(e)&&s(e)),isBySeverity:_,isFiltered:_||!!(r||i||a.path)}}function et(e){let[,t=``,n,r=n]=/^`?(?:\.\/)?(.*?)(?::(\d+)(?:-(\d+))?(?::\d+)?)?:?`?$/s.exec(M(e.trim()))??[];return{path:t,start:Number(n),end:Number(r),matches:e=>{let n=M(e);return n.includes(t)||t.endsWith(`/${n}`)}}}function M(e){return e.normalize().toLowerCase().replaceAll(`\\`,`/`)}function N(e,t,n){return o`<table aria-label="${e}">
    <thead>
      <tr>
        ${t.map(e=>o`<th scope="col">${e}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${n.map(([e,...n])=>o`<tr>
      <th scope="row">${e}</th>
      ${n.map((e,n)=>o`<td data-column="${t[n+1]}">${e}</td>`)}
    </tr>`)}
    </tbody>
  </table>`}function tt(e){let{reviews:t}=e,n=Math.ceil(t.length/40),r=[];for(let i=0;i<t.length;i+=n){let a=t.slice(i,i+n),o=a.filter(e=>!w(e)).length;r.unshift({...P(e,a[0]?.time??0),unclear:o})}let i={...P(e,null),unclear:0};return{bars:JSON.stringify(i.counts)===JSON.stringify(r.at(-1)?.counts)?r:[...r,i],reviewsPerBar:n}}function P(e,t){let r=e.ofAnySeverity.filter(e=>e.openedAndClosedAt.filter(e=>e<=(t??1/0)).length%2==1).map(e=>F(e,t)).filter(t=>e.severities.includes(t));return{time:t,counts:n.n.map(e=>({severity:e,count:r.filter(t=>t===e).length})),total:r.length}}function F({severity:e,ratings:t},n){return n===null?e:t.findLast(([e])=>e<=n)?.[1]??e}function I(e){var t;let{bars:r,reviewsPerBar:i}=tt(e),a=function(e){let t=Math.max(1,e/4),n=10**Math.floor(Math.log10(t)),r=n*([1,2,5].find(e=>e*n>=t)??10);return Array.from({length:Math.max(1,Math.ceil(e/r))+1},(e,t)=>t*r)}(Math.max(...r.map(e=>e.total))),s=124/Math.max(...a),c=100/r.length;return o`<section class="card chart" id="chart">
    <div class="heading">
      <div>
        <h2>Open findings over time</h2>
        <p class="muted">${i===1?`After each review, oldest first.`:`After every ${i} reviews, oldest first.`}</p>
      </div>
      ${t=r,o`<p class="muted">
    ${n.n.map(e=>o`<span class="key ${e}">${u[e]}</span> `)}
    ${t.some(B)&&o`<span class="key clean">None</span>`}
    ${t.some(e=>e.unclear>0)&&o`<span class="cross">× A review gave no clear answer</span>`}
  </p>`}
    </div>
    <svg role="img" aria-label="Bar chart of open findings. A table has the same figures.">
      ${a.map(e=>function(e,t){return o`<line x2="100%" y1="${V(t)}" y2="${V(t)}" />
    <text x="-8" y="${V(t+4)}" text-anchor="end">${_(e)}</text>`}(e,140-e*s))}
      ${r.map((e,t)=>L(e,c*(t+.5),c,s))}
      ${R(r,c)}
    </svg>
    <details data-key="table">
      <summary class="muted">Show as a table</summary>
      ${function(e){return N(`Open findings over time`,[`When`,...Object.values(u),`No clear answer`],e.map(e=>[z(e),...[...e.counts.map(({count:e})=>e),e.unclear].map(_)]))}(r)}
    </details>
  </section>`}function L(e,t,n,r){let i=Math.min(n*.72,6),a=(e,n,r)=>o`<rect
      class="${e}"
      x="${V(t-i/2)}%"
      width="${V(i)}%"
      y="${V(n)}"
      height="${V(r)}"
    />`,s=140,c=e.counts.map(({severity:e,count:t})=>(s-=t*r,t>0&&a(e,s,t*r))),l=o`<text class="cross" x="${V(t)}%" y="${V(s-2)}">×</text>`;return o`<g>
    <title>${`${z(e)}: ${v(e.total,`open finding`)}`}</title>
    ${[c,B(e)&&a(`clean`,137,3),e.unclear>0&&l]}
  </g>`}function R(e,t){let n=e.flatMap(({time:e})=>e??[]),r=Math.max(...n)-Math.min(...n)<6048e5?h:g,i=(e,t,n,i=``)=>o`<text class="${i}" x="${V(t)}%" y="${160}" text-anchor="${n}"
      >${e===null?`Now`:r(e)}</text
    >`,a=Math.ceil(e.length/4);return e.flatMap(({time:n},r)=>{let o=t*(r+.5);return e.length<=2?i(n,o,`middle`):r===0?i(n,0,`start`):r===e.length-1?i(n,100,`end`):r%a===0&&o>24&&o<78?i(n,o,`middle`,`wide-only`):[]})}function z({time:e}){return e===null?`Now`:h(e)}function B(e){return e.unclear===0&&e.total===0}function V(e){return Math.round(e*100)/100}const nt=[`Kind`,`Reviews`,`Blocked`,`Fixed`,`Dismissed`,`Withdrawn`],rt=[`Time`,`Tokens in`,`Cached`,`Tokens out`];function it({reviews:e,findings:t,isBySeverity:n}){let r=Object.entries(d).flatMap(([n,r])=>{let i=e.filter(e=>e.kind===n),a=t.filter(({kinds:e})=>e.some(e=>e===n));return i.length+a.length>0?[U(r,i,a)]:[]}),i=U(`All`,e,t);return o`<section id="cost">
    <h2>Outcomes and cost</h2>
    <p class="muted">
      A finding counts for each kind of review that reported it. Blocks are of Claude's stops, not
      of pushes. Cached tokens are part of those that went in. A dash means that none was recorded.
      ${n&&`A review counts whatever the severity of its findings.`}
    </p>
    <div class="card">
      ${N(`Outcomes and cost`,[...nt,...rt],[...r,i])}
    </div>
  </section>`}function H(e){let t=e.flatMap(e=>e.durationMs??[]),n=e.flatMap(e=>e.usage??[]);return{timed:t.length,ms:t.reduce((e,t)=>e+t,0),counted:n.length,input:n.reduce((e,t)=>e+t.input_tokens,0),cached:n.reduce((e,t)=>e+t.cached_input_tokens,0),output:n.reduce((e,t)=>e+t.output_tokens,0)}}function U(e,t,n){let{timed:i,ms:a,counted:o,input:s,cached:c,output:l}=H(t),u=t.flatMap(({hasBlocked:e})=>e??[]),d=[`resolved`,`dismissed`,`withdrawn`].map(e=>n.filter(({status:t})=>t===e));return[e,_(t.length),u.length>0?_(u.filter(Boolean).length):`–`,...d.map(({length:e})=>_(e)),i>0?r.t(a):`–`,...[s,c,l].map(e=>o>0?_(e):`–`)]}function at(e,t){let{id:n,severity:r,title:i,body:a,recommendation:s,grounded:c,branch:l,reason:d,report:f}=e,p=e.status===`withdrawn`,m=f===null&&a===``;return o`<li class="finding ${r}">
    <details data-key="${e.key}" ${t&&`open`}>
      <summary>
        <span class="key">${u[r]}</span>
        <span class="title">
          <bdi>${i}</bdi>
          ${!c&&o`<span class="tag warn">Ungrounded</span>`}
          ${e.linesChanged&&o`<span class="tag">Edited since</span>`}
        </span>
        <code class="location muted">${b(e)}</code>
        <code class="origin muted">${[n,l].filter(Boolean).join(` · `)}</code>
      </summary>
      <div class="detail">
        ${d&&o`<p class="prose"><b>${p?`Withdrawn`:`Dismissed`} because:</b> ${d}</p>`}
        ${e.quote&&o`<p class="prose">${e.quote}</p>`}
        <p class="prose">${a}</p>
        ${!c&&o`<p class="warn">These lines are not in the reviewed code.</p>`}
        ${ot(e)}
        ${s&&o`<p class="prose"><b>Recommendation.</b> ${s}</p>`}
        <p class="muted">
          ${m?`Reported in another clone.`:`Confidence ${Math.round(e.confidence*100)}%.`}
          ${f&&`Last reported in ${f}.`}
          ${e.status===`open`&&o`Fix it with <code>/codex:rescue --finding ${n}</code> or close it with <code>/codex:dismiss ${n}</code>`}
        </p>
      </div>
    </details>
  </li>`}function ot({excerpt:e,line_start:t,line_end:n}){if(e===null)return null;let r=e.replace(/\r$/,``).split(/\r?\n/);return o`<div class="excerpt">
    ${r.map((e,n)=>o`<code data-line="${t+n}">${e}</code>`)} ${t+r.length<=n&&o`<span class="muted">Continues to line ${n}</span>`}
  </div>`}function W({name:e,rows:t,firstPageSize:n},r){let i=r+Math.max(r,n),a=o`<li class="more">
    <button type="button" name="${e}" value="${i}">
      Show more (${_(t.length-i)} left)
    </button>
  </li>`;return o`${t.slice(r,i).map(e=>e())} ${i<t.length&&a}`}const st={unexplained:`Needs attention, but names no finding`,"not-reviewed":`Not reviewed`,"text-only":`Answered only in text, so its findings are not listed`};function ct({reviews:e}){let t=({outcome:e})=>Number(e===`unexplained`),n=e.filter(({isOutstanding:e})=>e).sort((e,n)=>t(n)-t(e));if(n.length===0)return null;let r=n.length-2;return o`<div class="notice" id="outstanding">
    ${n.slice(0,2).map(({outcome:e,kind:t,branch:n,time:r,summary:i})=>o`<p>
          <b class="warn">${st[e]}.</b>
          <bdi>${x(i,400)}</bdi>
          <span class="muted">${d[t]} review on ${n}, ${h(r)}</span>
        </p>`)}
    ${r>0&&o`<p class="muted">And ${_(r)} more: see <a href="#history">History</a>.</p>`}
  </div>`}function lt({onOtherLines:e,ofAnySeverity:t}){let[n]=e;return n?o`<p class="notice" id="other-lines">
    <b class="warn">
      ${[...e,...t].every(({file:e})=>e===n.file)?`This file has`:`The matching files have`}
      ${v(e.length,`open finding`)} on other lines
      (${e.length>1&&`up to `}${n.severity}).
    </b>
    Take the line number off the filter to see all.
  </p>`:null}function ut(e){let{reviews:t,onOtherLines:n,isFiltered:r}=e,{counts:i,total:a}=P(e,null);if(a===0&&!t.some(T))return K(`Open findings`,`–`,`No ${r?`such `:``}review has completed`);let s=i.map(({severity:e,count:t})=>t>0&&o`<span class="key ${e}">${_(t)} ${e}</span> `),c=t.some(({isOutstanding:e})=>e)&&o`<div class="warn">There may be more</div>`,l=n.length>0&&o`<div class="warn">${_(n.length)} more on other lines</div>`;return K(`Open findings`,_(a),o`${s}${l}${c}`)}function dt(e){let{reviews:t}=e,n=Math.min(20,Math.floor(t.length/2)),r=t[n];if(!r||n===0)return K(`Trend`,`–`,`A trend needs two reviews`);let i=P(e,r.time).total,a=P(e,null).total-i,s=`${_(i)} open, ${v(n,`review`)} ago`;if(a===0)return K(`Trend`,`Flat`,`No change from ${s}`);let[c,l,u]=a<0?[`good`,`−`,`Down`]:[`bad`,`+`,`Up`];return K(`Trend`,o`<span class="${c}">${l}${_(Math.abs(a))}</span>`,`${u} from ${s}`)}function en(e){let{reviews:t}=e,n=t.filter(e=>!T(e)).length,r=`Of ${v(t.length,`review`)}${G(e)}`;return K(`Did not complete`,_(n),r)}function tn(e){let{timed:t,ms:n}=H(e.reviews);if(t===0)return K(`Time`,`–`,`None was recorded`);let i=`${r.t(n/t)} on average, in ${v(t,`review`)}`;return K(`Time`,r.t(n),i+G(e))}function nn(e){let{counted:t,input:n,output:r}=H(e.reviews);if(t===0)return K(`Tokens`,`–`,`Codex reported none`);let i=`In the ${v(t,`review`)} with a count${G(e)}`;return K(`Tokens`,_(n+r),i)}function G({isBySeverity:e}){return e?`, whatever the severity`:``}function K(e,t,n){return o`<div class="card">
    <dt>${e}</dt>
    <dd class="figure">${t}</dd>
    <dd class="muted">${n}</dd>
  </div>`}const rn=[`new`,`found`,`still open`,`resolved`,`withdrawn`,`dismissed`],q={approved:`Approved`,"needs-attention":`Needs attention`,unexplained:`Needs attention`,"not-reviewed":`Not reviewed`,"text-only":`Text only`};function J(e){let{id:t,time:n,kind:r,branch:i,summary:a,notes:s,mentions:c,hasBlocked:l}=e,u=l?`Blocked`:q[e.outcome];return o`<li class="review">
    <details data-key="${t}">
      <summary>
        <span class="muted">${h(n)}</span>
        <b class="verdict ${an(e)}">${u}</b>
        <span class="gist">${on(e)}</span>
        ${e.isOfPlan?o`<span class="coverage muted">A plan</span>`:cn(e)}
        <span class="origin muted"
          >${d[r]} · <code>${i}</code> · <code>${t}</code></span
        >
      </summary>
      <div class="detail">
        <p class="prose">${a}</p>
        ${c.length>0&&o`<ul class="mentions">
            ${W(Y(e),0)}
          </ul>`}
        ${s.map(({heading:e,text:t})=>o`<p class="prose"><b>${e}${`
`}</b>${t}</p>`)}
        <p class="muted">${sn(e)}</p>
      </div>
    </details>
  </li>`}function an(e){if(!w(e))return`warn`;let{outcome:t,coverage:n,hasBlocked:r}=e;return t===`approved`&&n.skipped===0&&!r?`good`:``}function on(e){let{mentions:t,hidden:n,summary:r,outcome:i,hasBlocked:a}=e,o=rn.flatMap(e=>{let n=t.filter(({state:t})=>t===e).length;return n>0?`${_(n)} ${e}`:[]});return n>0&&o.push(`${_(n)} filtered out`),[a&&!w(e)&&q[i],e.isBlockedForEdits&&`Files changed during the review`,o.join(`, `),!w(e)&&r].filter(Boolean).join(`. `)||`No findings`}function sn({target:e,durationMs:t,usage:n,model:i}){return`${[e,t!==null&&`Took ${r.t(t)}`,n&&`${_(n.input_tokens)} tokens in, ${_(n.output_tokens)} out`,i&&`Model: ${i}`].filter(Boolean).join(`. `)}.`}function cn({coverage:{reviewed:e,earlier:t,skipped:n,unread:r}}){let i=[e===null?`Coverage unknown`:`${v(e,`file`)} reviewed`,t>0&&`${_(t)} covered earlier`,n>0&&`${_(n)} skipped`,r>0&&`${_(r)} unread`];return o`<span class="coverage ${n+r>0?`warn`:`muted`}">${i.filter(Boolean).join(`, `)}</span>`}function Y({id:e,mentions:t}){let n=e=>o`<li class="${e.severity}">
      <span class="key">${u[e.severity]}, ${e.state}</span>
      <bdi>${e.title}</bdi>
      <code class="muted">${e.id} ${e.location}</code>
    </li>`,r=t.map(e=>()=>n(e));return{name:`review ${e}`,rows:r,firstPageSize:20}}function ln(e){let{reviews:t,findings:n}=e;if(t.length+n.length===0)return o`<p class="card empty">
      No review or finding matches the filters. A file matches if a review was sent it, or has a
      finding in it.
    </p>`;let[r,...i]=un(e).map(e=>({id:e.name,label:e.heading,content:function(e){let{name:t,heading:n,note:r,rows:i,whenEmpty:a}=e;return i.length===0&&!a?null:o`<section id="${t}">
    <h2>${n} <span class="count">${_(i.length)}</span></h2>
    <p class="muted">${r}</p>
    ${i.length>0?o`<ul class="card rows">
            ${W(e,0)}
          </ul>`:o`<p class="card empty">${a}</p>`}
  </section>`}(e)})),a=n=>t.length>0&&n(e),s=[{id:`overview`,label:`Overview`,content:function(e){let t=(t,n,r)=>K(n,_(e.findings.filter(e=>e.status===t).length),r);return o`<dl class="overview" id="overview">
    ${[ut(e),t(`resolved`,`Fixed`,`Resolved after a change`),t(`dismissed`,`Dismissed`,`By you or a teammate`),t(`withdrawn`,`Withdrawn`,`By Codex, with a reason`),[dt,en,tn,nn].map(t=>t(e))]}
  </dl>`}(e)},r,{id:`chart`,label:`Over time`,content:a(I)},{id:`cost`,label:`Cost`,content:a(it)},...i].flatMap(e=>e?.content?e:[]);return o`<nav aria-label="Sections">
      ${s.map(({id:e,label:t})=>o`<a href="#${e}">${t}</a>`)}
    </nav>
    ${[ct(e),lt(e)]}
    ${s.map(({content:e})=>e)}`}function un({reviews:e,findings:t,isFiltered:n}){let r=(e,n,r)=>({name:e,heading:n,note:r,rows:t.filter(t=>t.status===e).map((t,n)=>()=>at(t,e===`open`&&n<3)),firstPageSize:e===`open`?20:10}),i=e.some(T)?`No finding is open.`:`No review has completed, so nothing is known about this code yet.`;return[{...r(`open`,`Open findings`,`Neither resolved nor dismissed.`),whenEmpty:n?`No open finding matches the filters.`:i},r(`resolved`,`Fixed`,`Resolved by a review after a change, or by putting their files back.`),r(`dismissed`,`Dismissed`,`Each counts again if its lines change.`),r(`withdrawn`,`Withdrawn`,`Codex took them back.`),r(`untracked`,`Not tracked`,`Only their reports are known, which do not say what became of them.`),{name:`incomplete`,heading:`Did not complete`,note:`These gave no verdict on the whole change.`,rows:e.filter(e=>!T(e)).map(e=>()=>J(e)),firstPageSize:5},{name:`history`,heading:`History`,note:`Newest first.`,rows:e.map(e=>()=>J(e)),firstPageSize:20,whenEmpty:n?`No review matches the filters.`:`No review is saved.`}]}var X='(function(){function e(e,...n){return{markup:e.map((e,r)=>e.replace(/\\n\\s+/g,`\n`)+t(n[r])).join(``)}}function t(e){return e===!1||e==null?``:typeof e==`number`?String(e):typeof e==`string`?i(r(e)):`markup`in e?e.markup:e.map(t).join(``)}let n=/(?![\\t\\n\\u200C]|\\u200D)[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]/gu;function r(e){return e.replaceAll(`\\r\n`,`\n`).replace(n,e=>`<U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}>`)}function i(e){return e.replace(/[&<>"\']/g,e=>`&#${e.charCodeAt(0)};`)}let a={critical:`Critical`,high:`High`,medium:`Medium`,low:`Low`},o={review:`Built-in`,adversarial:`Adversarial`,gate:`Gate`},s=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeStyle:`short`,timeZone:`UTC`}),c=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeZone:`UTC`}),l=new Intl.NumberFormat(`en`);function u(e){return s.format(e)}function d(e){return c.format(e)}function f(e){return l.format(e)}function p(e,t){return`${f(e)} ${t}${e===1?``:`s`}`}function m({file:e,line_start:t,line_end:n}){return t===n?`${e}:${t}`:`${e}:${t}-${n}`}function h(e,t){return e.length>t?`${e.slice(0,t).replace(/\\p{Surrogate}$/u,``)}…`:e}function g(t){let{name:n,heading:r,note:i,rows:a,whenEmpty:o}=t;return a.length===0&&!o?null:e`<section id="${n}">\n    <h2>${r} <span class="count">${f(a.length)}</span></h2>\n    <p class="muted">${i}</p>\n    ${a.length>0?e`<ul class="card rows">\n            ${_(t,0)}\n          </ul>`:e`<p class="card empty">${o}</p>`}\n  </section>`}function _({name:t,rows:n,firstPageSize:r},i){let a=i+Math.max(i,r),o=e`<li class="more">\n    <button type="button" name="${t}" value="${a}">\n      Show more (${f(n.length-a)} left)\n    </button>\n  </li>`;return e`${n.slice(i,a).map(e=>e())} ${a<n.length&&o}`}let v=[`critical`,`high`,`medium`,`low`];function y({outcome:e}){return e===`approved`||e===`needs-attention`}function b(e){return y(e)||e.outcome===`unexplained`}let ee={severities:v,kind:``,branch:``,file:``};function x(e,t){let{kind:n,branch:r}=t,i=te(t.file),a=v.filter(e=>t.severities.includes(e)),o=({severity:e})=>a.includes(e),s=e=>(!n||e.kinds.some(e=>e===n))&&(!r||e.branches.includes(r)),c=e.findings.filter(e=>e.id===i.path||e.paths.some(i.matches)),l=c.filter(e=>e.line_start<=i.end&&i.start<=e.line_end),u=l.length>0?l:c,d=new Set(u.map(({key:e})=>e)),f=u.filter(s),p=new Set(e.files.flatMap(([e,t])=>i.matches(e)?t:[])),m=p.size+c.length>0,h=e.reviews.flatMap((e,t)=>{if(n&&e.kind!==n||r&&e.branch!==r)return[];let a=e.mentions.filter(({finding:e})=>d.has(e)),s=m&&e.coverage.reviewed===null&&!y(e);if(i.path&&a.length===0&&!p.has(t)&&!s)return[];let c=a.filter(o);return{...e,mentions:c,hidden:e.mentions.length-c.length}}),g=a.length<v.length;return{reviews:h,findings:f.filter(o),ofAnySeverity:f,severities:a,onOtherLines:c.filter(e=>e.status===`open`&&!d.has(e.key)&&s(e)&&o(e)),isBySeverity:g,isFiltered:g||!!(n||r||i.path)}}function te(e){let[,t=``,n,r=n]=/^`?(?:\\.\\/)?(.*?)(?::(\\d+)(?:-(\\d+))?(?::\\d+)?)?:?`?$/s.exec(S(e.trim()))??[];return{path:t,start:Number(n),end:Number(r),matches:e=>{let n=S(e);return n.includes(t)||t.endsWith(`/${n}`)}}}function S(e){return e.normalize().toLowerCase().replaceAll(`\\\\`,`/`)}function C(t,n,r){return e`<table aria-label="${t}">\n    <thead>\n      <tr>\n        ${n.map(t=>e`<th scope="col">${t}</th>`)}\n      </tr>\n    </thead>\n    <tbody>\n      ${r.map(([t,...r])=>e`<tr>\n      <th scope="row">${t}</th>\n      ${r.map((t,r)=>e`<td data-column="${n[r+1]}">${t}</td>`)}\n    </tr>`)}\n    </tbody>\n  </table>`}function ne(e){let{reviews:t}=e,n=Math.ceil(t.length/40),r=[];for(let i=0;i<t.length;i+=n){let a=t.slice(i,i+n),o=a.filter(e=>!y(e)).length;r.unshift({...w(e,a[0]?.time??0),unclear:o})}let i={...w(e,null),unclear:0};return{bars:JSON.stringify(i.counts)===JSON.stringify(r.at(-1)?.counts)?r:[...r,i],reviewsPerBar:n}}function w(e,t){let n=e.ofAnySeverity.filter(e=>e.openedAndClosedAt.filter(e=>e<=(t??1/0)).length%2==1).map(e=>T(e,t)).filter(t=>e.severities.includes(t));return{time:t,counts:v.map(e=>({severity:e,count:n.filter(t=>t===e).length})),total:n.length}}function T({severity:e,ratings:t},n){return n===null?e:t.findLast(([e])=>e<=n)?.[1]??e}function E(t){let{bars:n,reviewsPerBar:r}=ne(t),i=D(Math.max(...n.map(e=>e.total))),a=124/Math.max(...i),o=100/n.length;return e`<section class="card chart" id="chart">\n    <div class="heading">\n      <div>\n        <h2>Open findings over time</h2>\n        <p class="muted">${r===1?`After each review, oldest first.`:`After every ${r} reviews, oldest first.`}</p>\n      </div>\n      ${re(n)}\n    </div>\n    <svg role="img" aria-label="Bar chart of open findings. A table has the same figures.">\n      ${i.map(e=>ie(e,140-e*a))}\n      ${n.map((e,t)=>ae(e,o*(t+.5),o,a))}\n      ${oe(n,o)}\n    </svg>\n    <details data-key="table">\n      <summary class="muted">Show as a table</summary>\n      ${se(n)}\n    </details>\n  </section>`}function D(e){let t=Math.max(1,e/4),n=10**Math.floor(Math.log10(t)),r=n*([1,2,5].find(e=>e*n>=t)??10);return Array.from({length:Math.max(1,Math.ceil(e/r))+1},(e,t)=>t*r)}function re(t){return e`<p class="muted">\n    ${v.map(t=>e`<span class="key ${t}">${a[t]}</span> `)}\n    ${t.some(k)&&e`<span class="key clean">None</span>`}\n    ${t.some(e=>e.unclear>0)&&e`<span class="cross">× A review gave no clear answer</span>`}\n  </p>`}function ie(t,n){return e`<line x2="100%" y1="${A(n)}" y2="${A(n)}" />\n    <text x="-8" y="${A(n+4)}" text-anchor="end">${f(t)}</text>`}function ae(t,n,r,i){let a=Math.min(r*.72,6),o=(t,r,i)=>e`<rect\n      class="${t}"\n      x="${A(n-a/2)}%"\n      width="${A(a)}%"\n      y="${A(r)}"\n      height="${A(i)}"\n    />`,s=140,c=t.counts.map(({severity:e,count:t})=>(s-=t*i,t>0&&o(e,s,t*i))),l=e`<text class="cross" x="${A(n)}%" y="${A(s-2)}">×</text>`;return e`<g>\n    <title>${ce(t)}</title>\n    ${[c,k(t)&&o(`clean`,137,3),t.unclear>0&&l]}\n  </g>`}function oe(t,n){let r=t.flatMap(({time:e})=>e??[]),i=Math.max(...r)-Math.min(...r)<6048e5?u:d,a=(t,n,r,a=``)=>e`<text class="${a}" x="${A(n)}%" y="${160}" text-anchor="${r}"\n      >${t===null?`Now`:i(t)}</text\n    >`,o=Math.ceil(t.length/4);return t.flatMap(({time:e},r)=>{let i=n*(r+.5);return t.length<=2?a(e,i,`middle`):r===0?a(e,0,`start`):r===t.length-1?a(e,100,`end`):r%o===0&&i>24&&i<78?a(e,i,`middle`,`wide-only`):[]})}function se(e){return C(`Open findings over time`,[`When`,...Object.values(a),`No clear answer`],e.map(e=>[O(e),...[...e.counts.map(({count:e})=>e),e.unclear].map(f)]))}function ce(e){return`${O(e)}: ${p(e.total,`open finding`)}`}function O({time:e}){return e===null?`Now`:u(e)}function k(e){return e.unclear===0&&e.total===0}function A(e){return Math.round(e*100)/100}function j(e){let t=Math.round(e/1e3),n=Math.floor(t/60);return n>=60?`${Math.floor(n/60)} h ${n%60} min`:n>=1?`${n} min ${t%60} s`:`${e<9950?(e/1e3).toFixed(1):t} s`}let M=[`Kind`,`Reviews`,`Blocked`,`Fixed`,`Dismissed`,`Withdrawn`],N=[`Time`,`Tokens in`,`Cached`,`Tokens out`];function P({reviews:t,findings:n,isBySeverity:r}){let i=Object.entries(o).flatMap(([e,r])=>{let i=t.filter(t=>t.kind===e),a=n.filter(({kinds:t})=>t.some(t=>t===e));return i.length+a.length>0?[I(r,i,a)]:[]}),a=I(`All`,t,n);return e`<section id="cost">\n    <h2>Outcomes and cost</h2>\n    <p class="muted">\n      A finding counts for each kind of review that reported it. Blocks are of Claude\'s stops, not\n      of pushes. Cached tokens are part of those that went in. A dash means that none was recorded.\n      ${r&&`A review counts whatever the severity of its findings.`}\n    </p>\n    <div class="card">\n      ${C(`Outcomes and cost`,[...M,...N],[...i,a])}\n    </div>\n  </section>`}function F(e){let t=e.flatMap(e=>e.durationMs??[]),n=e.flatMap(e=>e.usage??[]);return{timed:t.length,ms:t.reduce((e,t)=>e+t,0),counted:n.length,input:n.reduce((e,t)=>e+t.input_tokens,0),cached:n.reduce((e,t)=>e+t.cached_input_tokens,0),output:n.reduce((e,t)=>e+t.output_tokens,0)}}function I(e,t,n){let{timed:r,ms:i,counted:a,input:o,cached:s,output:c}=F(t),l=t.flatMap(({hasBlocked:e})=>e??[]),u=[`resolved`,`dismissed`,`withdrawn`].map(e=>n.filter(({status:t})=>t===e));return[e,f(t.length),l.length>0?f(l.filter(Boolean).length):`–`,...u.map(({length:e})=>f(e)),r>0?j(i):`–`,...[o,s,c].map(e=>a>0?f(e):`–`)]}function L(t,n){let{id:r,severity:i,title:o,body:s,recommendation:c,grounded:l,branch:u,reason:d,report:f}=t,p=t.status===`withdrawn`,h=f===null&&s===``;return e`<li class="finding ${i}">\n    <details data-key="${t.key}" ${n&&`open`}>\n      <summary>\n        <span class="key">${a[i]}</span>\n        <span class="title">\n          <bdi>${o}</bdi>\n          ${!l&&e`<span class="tag warn">Ungrounded</span>`}\n          ${t.linesChanged&&e`<span class="tag">Edited since</span>`}\n        </span>\n        <code class="location muted">${m(t)}</code>\n        <code class="origin muted">${[r,u].filter(Boolean).join(` · `)}</code>\n      </summary>\n      <div class="detail">\n        ${d&&e`<p class="prose"><b>${p?`Withdrawn`:`Dismissed`} because:</b> ${d}</p>`}\n        ${t.quote&&e`<p class="prose">${t.quote}</p>`}\n        <p class="prose">${s}</p>\n        ${!l&&e`<p class="warn">These lines are not in the reviewed code.</p>`}\n        ${R(t)}\n        ${c&&e`<p class="prose"><b>Recommendation.</b> ${c}</p>`}\n        <p class="muted">\n          ${h?`Reported in another clone.`:`Confidence ${Math.round(t.confidence*100)}%.`}\n          ${f&&`Last reported in ${f}.`}\n          ${t.status===`open`&&e`Fix it with <code>/codex:rescue --finding ${r}</code> or close it with <code>/codex:dismiss ${r}</code>`}\n        </p>\n      </div>\n    </details>\n  </li>`}function R({excerpt:t,line_start:n,line_end:r}){if(t===null)return null;let i=t.replace(/\\r$/,``).split(/\\r?\\n/);return e`<div class="excerpt">\n    ${i.map((t,r)=>e`<code data-line="${n+r}">${t}</code>`)} ${n+i.length<=r&&e`<span class="muted">Continues to line ${r}</span>`}\n  </div>`}let z={unexplained:`Needs attention, but names no finding`,"not-reviewed":`Not reviewed`,"text-only":`Answered only in text, so its findings are not listed`};function B({reviews:t}){let n=({outcome:e})=>Number(e===`unexplained`),r=t.filter(({isOutstanding:e})=>e).sort((e,t)=>n(t)-n(e));if(r.length===0)return null;let i=r.length-2;return e`<div class="notice" id="outstanding">\n    ${r.slice(0,2).map(({outcome:t,kind:n,branch:r,time:i,summary:a})=>e`<p>\n          <b class="warn">${z[t]}.</b>\n          <bdi>${h(a,400)}</bdi>\n          <span class="muted">${o[n]} review on ${r}, ${u(i)}</span>\n        </p>`)}\n    ${i>0&&e`<p class="muted">And ${f(i)} more: see <a href="#history">History</a>.</p>`}\n  </div>`}function V({onOtherLines:t,ofAnySeverity:n}){let[r]=t;return r?e`<p class="notice" id="other-lines">\n    <b class="warn">\n      ${[...t,...n].every(({file:e})=>e===r.file)?`This file has`:`The matching files have`}\n      ${p(t.length,`open finding`)} on other lines\n      (${t.length>1&&`up to `}${r.severity}).\n    </b>\n    Take the line number off the filter to see all.\n  </p>`:null}function H(t){let n=(e,n,r)=>K(n,f(t.findings.filter(t=>t.status===e).length),r);return e`<dl class="overview" id="overview">\n    ${[U(t),n(`resolved`,`Fixed`,`Resolved after a change`),n(`dismissed`,`Dismissed`,`By you or a teammate`),n(`withdrawn`,`Withdrawn`,`By Codex, with a reason`),[W,le,ue,de].map(e=>e(t))]}\n  </dl>`}function U(t){let{reviews:n,onOtherLines:r,isFiltered:i}=t,{counts:a,total:o}=w(t,null);if(o===0&&!n.some(b))return K(`Open findings`,`–`,`No ${i?`such `:``}review has completed`);let s=a.map(({severity:t,count:n})=>n>0&&e`<span class="key ${t}">${f(n)} ${t}</span> `),c=n.some(({isOutstanding:e})=>e)&&e`<div class="warn">There may be more</div>`,l=r.length>0&&e`<div class="warn">${f(r.length)} more on other lines</div>`;return K(`Open findings`,f(o),e`${s}${l}${c}`)}function W(t){let{reviews:n}=t,r=Math.min(20,Math.floor(n.length/2)),i=n[r];if(!i||r===0)return K(`Trend`,`–`,`A trend needs two reviews`);let a=w(t,i.time).total,o=w(t,null).total-a,s=`${f(a)} open, ${p(r,`review`)} ago`;if(o===0)return K(`Trend`,`Flat`,`No change from ${s}`);let[c,l,u]=o<0?[`good`,`−`,`Down`]:[`bad`,`+`,`Up`];return K(`Trend`,e`<span class="${c}">${l}${f(Math.abs(o))}</span>`,`${u} from ${s}`)}function le(e){let{reviews:t}=e,n=t.filter(e=>!b(e)).length,r=`Of ${p(t.length,`review`)}${G(e)}`;return K(`Did not complete`,f(n),r)}function ue(e){let{timed:t,ms:n}=F(e.reviews);if(t===0)return K(`Time`,`–`,`None was recorded`);let r=`${j(n/t)} on average, in ${p(t,`review`)}`;return K(`Time`,j(n),r+G(e))}function de(e){let{counted:t,input:n,output:r}=F(e.reviews);if(t===0)return K(`Tokens`,`–`,`Codex reported none`);let i=`In the ${p(t,`review`)} with a count${G(e)}`;return K(`Tokens`,f(n+r),i)}function G({isBySeverity:e}){return e?`, whatever the severity`:``}function K(t,n,r){return e`<div class="card">\n    <dt>${t}</dt>\n    <dd class="figure">${n}</dd>\n    <dd class="muted">${r}</dd>\n  </div>`}let et=[`new`,`found`,`still open`,`resolved`,`withdrawn`,`dismissed`],q={approved:`Approved`,"needs-attention":`Needs attention`,unexplained:`Needs attention`,"not-reviewed":`Not reviewed`,"text-only":`Text only`};function J(t){let{id:n,time:r,kind:i,branch:a,summary:s,notes:c,mentions:l,hasBlocked:d}=t,f=d?`Blocked`:q[t.outcome];return e`<li class="review">\n    <details data-key="${n}">\n      <summary>\n        <span class="muted">${u(r)}</span>\n        <b class="verdict ${tt(t)}">${f}</b>\n        <span class="gist">${nt(t)}</span>\n        ${t.isOfPlan?e`<span class="coverage muted">A plan</span>`:it(t)}\n        <span class="origin muted"\n          >${o[i]} · <code>${a}</code> · <code>${n}</code></span\n        >\n      </summary>\n      <div class="detail">\n        <p class="prose">${s}</p>\n        ${l.length>0&&e`<ul class="mentions">\n            ${_(Y(t),0)}\n          </ul>`}\n        ${c.map(({heading:t,text:n})=>e`<p class="prose"><b>${t}${`\n`}</b>${n}</p>`)}\n        <p class="muted">${rt(t)}</p>\n      </div>\n    </details>\n  </li>`}function tt(e){if(!y(e))return`warn`;let{outcome:t,coverage:n,hasBlocked:r}=e;return t===`approved`&&n.skipped===0&&!r?`good`:``}function nt(e){let{mentions:t,hidden:n,summary:r,outcome:i,hasBlocked:a}=e,o=et.flatMap(e=>{let n=t.filter(({state:t})=>t===e).length;return n>0?`${f(n)} ${e}`:[]});return n>0&&o.push(`${f(n)} filtered out`),[a&&!y(e)&&q[i],e.isBlockedForEdits&&`Files changed during the review`,o.join(`, `),!y(e)&&r].filter(Boolean).join(`. `)||`No findings`}function rt({target:e,durationMs:t,usage:n,model:r}){return`${[e,t!==null&&`Took ${j(t)}`,n&&`${f(n.input_tokens)} tokens in, ${f(n.output_tokens)} out`,r&&`Model: ${r}`].filter(Boolean).join(`. `)}.`}function it({coverage:{reviewed:t,earlier:n,skipped:r,unread:i}}){let a=[t===null?`Coverage unknown`:`${p(t,`file`)} reviewed`,n>0&&`${f(n)} covered earlier`,r>0&&`${f(r)} skipped`,i>0&&`${f(i)} unread`];return e`<span class="coverage ${r+i>0?`warn`:`muted`}">${a.filter(Boolean).join(`, `)}</span>`}function Y({id:t,mentions:n}){let r=t=>e`<li class="${t.severity}">\n      <span class="key">${a[t.severity]}, ${t.state}</span>\n      <bdi>${t.title}</bdi>\n      <code class="muted">${t.id} ${t.location}</code>\n    </li>`,i=n.map(e=>()=>r(e));return{name:`review ${t}`,rows:i,firstPageSize:20}}function X(t){let{reviews:n,findings:r}=t;if(n.length+r.length===0)return e`<p class="card empty">\n      No review or finding matches the filters. A file matches if a review was sent it, or has a\n      finding in it.\n    </p>`;let[i,...a]=Z(t).map(e=>({id:e.name,label:e.heading,content:g(e)})),o=e=>n.length>0&&e(t),s=[{id:`overview`,label:`Overview`,content:H(t)},i,{id:`chart`,label:`Over time`,content:o(E)},{id:`cost`,label:`Cost`,content:o(P)},...a].flatMap(e=>e?.content?e:[]);return e`<nav aria-label="Sections">\n      ${s.map(({id:t,label:n})=>e`<a href="#${t}">${n}</a>`)}\n    </nav>\n    ${[B(t),V(t)]}\n    ${s.map(({content:e})=>e)}`}function at(e,t){return[...Z(e),...e.reviews.map(Y)].find(e=>e.name===t)}function Z({reviews:e,findings:t,isFiltered:n}){let r=(e,n,r)=>({name:e,heading:n,note:r,rows:t.filter(t=>t.status===e).map((t,n)=>()=>L(t,e===`open`&&n<3)),firstPageSize:e===`open`?20:10}),i=e.some(b)?`No finding is open.`:`No review has completed, so nothing is known about this code yet.`;return[{...r(`open`,`Open findings`,`Neither resolved nor dismissed.`),whenEmpty:n?`No open finding matches the filters.`:i},r(`resolved`,`Fixed`,`Resolved by a review after a change, or by putting their files back.`),r(`dismissed`,`Dismissed`,`Each counts again if its lines change.`),r(`withdrawn`,`Withdrawn`,`Codex took them back.`),r(`untracked`,`Not tracked`,`Only their reports are known, which do not say what became of them.`),{name:`incomplete`,heading:`Did not complete`,note:`These gave no verdict on the whole change.`,rows:e.filter(e=>!b(e)).map(e=>()=>J(e)),firstPageSize:5},{name:`history`,heading:`History`,note:`Newest first.`,rows:e.map(e=>()=>J(e)),firstPageSize:20,whenEmpty:n?`No review matches the filters.`:`No review is saved.`}]}(async function(e){let t=Uint8Array.from(atob(e),e=>e.charCodeAt(0)),n=new Blob([t]).stream().pipeThrough(new DecompressionStream(`gzip`));return await new Response(n).json()})(document.querySelector(`#data`)?.textContent??``).then(function(e){let[t,n]=[document.querySelector(`form`),document.querySelector(`main`)];if(!t||!n)return;let r=x(e,ee),i=/* @__PURE__ */ new Map,a=/* @__PURE__ */ new Map,o=()=>n.querySelectorAll(`details`),s=()=>{for(let e of o())(e.open||i.has(Q(e)))&&i.set(Q(e),e.open)},c=e=>{let[t,n]=[at(r,e.name),e.parentElement];if(!t||!n)return;n.insertAdjacentHTML(`afterend`,_(t,Number(e.value)).markup);let i=n.nextElementSibling;return n.remove(),i instanceof HTMLElement?i:void 0},l=e=>{s(),e();for(let e of o())e.open=i.get(Q(e))??e.open;s()},u=()=>{let e=[...n.querySelectorAll(`button`)].find(e=>Number(e.value)<=(a.get(Q(e))??0));e&&c(e)&&u()},d=()=>l(()=>{r=x(e,$(t)),n.innerHTML=X(r).markup,u()});s(),n.addEventListener(`click`,({target:e})=>{e instanceof HTMLButtonElement&&(a.set(Q(e),Number(e.value)),l(()=>{let t=c(e);t?.setAttribute(`tabindex`,`-1`),(t?.querySelector(`summary`)??t)?.focus()}))}),t.addEventListener(`input`,d),t.addEventListener(`submit`,e=>e.preventDefault()),t.addEventListener(`reset`,()=>setTimeout(d));let f=()=>x(e,$(t)).isFiltered&&d();addEventListener(`pageshow`,f),f(),document.body.classList.add(`scripted`)});function Q(e){return`${e.closest(`section`)?.id} ${e.dataset.key??e.getAttribute(`name`)}`}function $(e){let t=new FormData(e),n=e=>t.getAll(e).filter(e=>typeof e==`string`),[r=``,i=``,a=``]=[`kind`,`branch`,`file`].flatMap(n);return{severities:n(`severity`),kind:r,branch:i,file:a}}})();';const Z=`Left out to keep this page small. The report has it.`;async function dn(e){let{privateFolders:t}=e,n=$(er(e),t),r={...e,warnings:$(e.warnings,t)};for(let e=1;;e/=2){let t=await tr(ir(n,e),r);if(new Blob([t]).size<=15e5||e<=.00390625)return t}}function er({reports:e,shown:t,findings:n,generatedAt:r}){let{findings:i,mentions:a}=ee(n,e,r),o=({id:e})=>t?.has(e)??!0,s=ae(e,a).filter(o),c=new Set(s.flatMap(e=>e.mentions.map(({finding:e})=>e)));return{reviews:s,findings:i.filter(({key:e})=>!t||c.has(e)),files:oe(e.filter(o))}}async function tr(e,t){var n;let{repository:r,warnings:i,generatedAt:a,shown:s}=t,c=await rr(),l=e.reviews.length+e.findings.length===0;return o`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${{markup:c}}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Codex reviews: ${r}</title>
        <link rel="icon" href="data:," />
        ${{markup:`<style>${A}</style>`}}
      </head>
      <body>
        <header>
          <h1>${r}</h1>
          <p class="muted">
            Codex reviews as of ${h(a.getTime())}. Times are UTC.
            ${s&&o`<b class="warn">Only the chosen reviews, and their findings.</b>`}
          </p>
        </header>
        ${i.length>0&&(n=i,o`<details class="notice" id="warnings" ${n.length===1&&`open`}>
    <summary>${v(n.length,`warning`)}: this page may be incomplete</summary>
    <ul>
      ${n.slice(0,20).map(e=>o`<li>${e}</li>`)}
    </ul>
  </details>`)}
        ${l?o`<main class="card empty">
    <h2>No reviews to show yet</h2>
    <p>
      Run <code>/codex:review</code> or <code>/codex:adversarial-review</code> in Claude Code, or
      <code>codex-cc review</code> in a terminal. Then make this page again.
    </p>
  </main>`:await nr(e)}
      </body>
    </html>`.markup}async function nr(e){let t=`<script id="data" type="text/plain">${await re(e)}<\/script>`;return o`${le(e)}
    <main>${ln(de(e,ue))}</main>
    ${{markup:`${t}<script>${X}<\/script>`}}`}async function rr(){return[`default-src 'none'`,`script-src 'sha256-${await Q(X)}'`,`style-src 'sha256-${await Q(A)}'`,`img-src data:`,`base-uri 'none'`,`form-action 'none'`].join(`; `)}async function Q(e){let t=await crypto.subtle.digest(`SHA-256`,new TextEncoder().encode(e));return btoa(String.fromCharCode(...new Uint8Array(t)))}function ir({reviews:e,findings:t,files:n},r){let i=e=>x(e,160);return{files:n,reviews:e.map((t,n)=>n<e.length*r?t:{...t,summary:i(t.summary),mentions:t.mentions.map(e=>({...e,title:i(e.title)})),notes:[{heading:`The rest`,text:Z}]}),findings:t.map((e,n)=>n<t.length*r?e:{...e,title:i(e.title),body:Z,quote:``,recommendation:``,excerpt:null})}}function $(e,t){let n=Object.keys(t).filter(e=>/[\\/]./.test(e)).sort((e,t)=>t.length-e.length);if(n.length===0)return e;let r=n.map(e=>e.replaceAll(/[$()*+.?[\\\]^{|}]/g,`\\$&`)),i=RegExp(`(?<![\\w.-])(${r.join(`|`)})(?![\\w-])`,`g`);return JSON.parse(JSON.stringify(e),(e,n)=>typeof n==`string`?n.replaceAll(i,e=>t[e]??``):n)}exports.writeDashboard=async function(t,{reports:n,warnings:r,isPartial:o},s){let c=await a.c(s,t),l=new Map(c.findings.map(({tracked:e})=>[e.id,e.history])),u=a.o(c.findings).map(e=>({...e,history:l.get(e.id)??[]})),d=[t.repository,t.root].flatMap(e=>i.Y(s.home,e));return dn({repository:i.yt(t),reports:o?a.ft(s.home,t).reports:n,shown:o?new Set(n.map(({id:e})=>e)):void 0,findings:u,warnings:[...r,...c.warnings],privateFolders:{[(0,e.homedir)()]:`~`,[i.vt((0,e.homedir)())]:`~`,[s.home]:`<state folder>`,...Object.fromEntries(d.map(e=>[e,`.`]))},generatedAt:/* @__PURE__ */ new Date})};