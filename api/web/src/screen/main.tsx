import "@/ui/base.css";
import "@/ui/inter.css";
import "./screen.css";
import { mount } from "@/ui/mount";
import { App } from "./App";

// The token is in the fragment, which no server logs.
window.addEventListener("hashchange", () => location.reload());
mount(<App token={location.hash.slice(1)} />);
