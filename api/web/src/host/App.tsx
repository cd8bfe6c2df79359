import { LogOut, SearchX, UserRound } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { Icon, Logo } from "@/ui/Icon";
import { Empty } from "@/ui/Notice";
import { acceptGrant, grantFor } from "./access";
import { AccountPage } from "./account/AccountPage";
import { AdminPage } from "./account/AdminPage";
import { SignIn, Welcome } from "./account/SignIn";
import type { Section } from "./feature";
import { features } from "./registry";
import { RoomPage } from "./room/RoomPage";
import { RoomList } from "./rooms/RoomList";
import { hrefOf, route } from "./router";
import { SectionLinks } from "./SectionLinks";
import { type Account, session, signOut } from "./session";

export function App() {
  const [path = "rooms", ...rest] = route.value;
  if (path === "welcome") return <Welcome invitation={rest[0] ?? ""} />;
  if (path === "team") return <Arrival token={rest[0] ?? ""} />;
  const open = features.flatMap((feature) => feature.publicPages ?? []).find((page) => page.path === path);
  if (open)
    return (
      <Plain>
        <open.View rest={rest} />
      </Plain>
    );
  const [room = "", ...inRoom] = rest;
  const grant = path === "rooms" && room ? grantFor(room).value : undefined;
  if (grant)
    return (
      <Plain>
        <RoomPage key={grant} token={grant} id={room} rest={inRoom} />
      </Plain>
    );
  if (!session.value) return <SignIn />;

  const { account } = session.value;
  const pages = pagesFor(account);
  const page = pages.find((page) => page.path === path);
  return (
    <>
      <header class="top-bar">
        <a href={hrefOf()}>
          <Logo />
        </a>
        <SectionLinks label={t("Dashboard")} base={[]} sections={pages} current={page} />
        <a class="button quiet" href={hrefOf("account")} title={t("Your account")}>
          <Icon of={UserRound} />
          <bdi class="truncate">{account.name || account.email}</bdi>
        </a>
        <Button variant="quiet" icon={LogOut} label={t("Sign out")} onClick={signOut} />
      </header>
      <main key={account.id} class="page stack">
        {page ? <page.View rest={rest} /> : <Empty icon={SearchX} title={t("There is no such page")} />}
      </main>
      <footer class="colophon small">
        <a href="notices.txt">{t("Open-source notices")}</a>
      </footer>
    </>
  );
}

function Arrival({ token }: { token: string }) {
  useEffect(() => acceptGrant(token), [token]);
  return null;
}

/** The frame for those without an account. */
function Plain({ children }: { children: ComponentChildren }) {
  return (
    <>
      <header class="top-bar plain">
        <Logo />
      </header>
      <main class="page stack">{children}</main>
    </>
  );
}

function pagesFor(account: Account): Section[] {
  return [
    { path: "rooms", label: t("Rooms"), View: Rooms },
    ...features.flatMap((feature) => feature.pages?.(account) ?? []),
    ...(account.admin ? [{ path: "admin", label: t("Administration"), View: AdminPage }] : []),
    { path: "account", View: AccountPage },
  ];
}

function Rooms({ rest: [id, ...rest] }: { rest: string[] }) {
  return id && session.value ? <RoomPage key={id} token={session.value.token} id={id} rest={rest} /> : <RoomList />;
}
