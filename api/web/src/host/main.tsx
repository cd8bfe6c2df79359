import "@/ui/base.css";
import "@/ui/inter.css";
import "./host.css";
import { mount } from "@/ui/mount";
import { App } from "./App";

mount(<App />);
