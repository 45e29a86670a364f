"use strict";function e(e){let t=(e.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2),n="`".repeat(t+1);return`${n}
${e}
${n}`}Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return e}});