import{a,b,c,d}from"./host-chunk-6IURW7FW.js";import"./host-chunk-VUDCW7LY.js";export{a as SPEC_URL,d as elementOf,b as load,c as resolve};
