import "@/ui/base.css";
import "./phone.css";
import { mount } from "@/ui/mount";
import { App } from "./App";

mount(<App />);
