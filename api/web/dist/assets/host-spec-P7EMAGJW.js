import{a,b,c,d}from"./host-chunk-6IURW7FW.js";import"./host-chunk-SLZT22G6.js";export{a as SPEC_URL,d as elementOf,b as load,c as resolve};
