import{a,b,c,d}from"./host-B7J2YSXQ.js";import"./host-NK5JNKE6.js";export{a as SPEC_URL,d as elementOf,b as load,c as resolve};
