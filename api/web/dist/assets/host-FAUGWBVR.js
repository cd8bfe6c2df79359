import{a,b,c,d}from"./host-LESD67PC.js";import"./host-2LEMVINT.js";export{a as SPEC_URL,d as elementOf,b as load,c as resolve};
