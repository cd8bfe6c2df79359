package room

import (
	"context"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"plenum/modules/command"
)

func (s *Service) link(ctx context.Context, caller command.Caller, in *command.InRoom) (Link, error) {
	room, err := s.Find(ctx, in.Room)
	if err != nil {
		return Link{}, err
	}
	base := reachable(caller.Site, lanAddress)
	// Whoever shows the code is in the hall, on its network more often than not.
	err = s.live.RememberAddress(ctx, room.ID, command.Digest(caller.Address))
	return Link{URL: base + "/?code=" + room.Code + "&room=" + room.ID, Base: base}, err
}

// reachable replaces localhost, which on a phone is the phone.
func reachable(site string, lan func() netip.Addr) string {
	u, err := url.Parse(site)
	if err != nil {
		return site
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	if !strings.HasSuffix("."+u.Hostname(), ".localhost") && !ip.IsLoopback() && !ip.IsUnspecified() {
		return site
	}
	address := lan()
	if !address.IsValid() {
		return site
	}
	u.Host = strings.TrimSuffix(net.JoinHostPort(address.String(), u.Port()), ":")
	return u.String()
}

// virtualInterfaces lead to containers, virtual machines and VPNs, and not to the hall.
var virtualInterfaces = []string{"docker", "br-", "veth", "virbr", "vbox", "vmnet", "vethernet", "virtualbox", "vmware", "bridge", "utun", "tun", "tap", "wg", "tailscale", "zt", "podman", "cni", "lxc"}

// lanAddress is this machine's likeliest IPv4 address on the hall's network.
func lanAddress() (fallback netip.Addr) {
	interfaces, _ := net.Interfaces() // With none to read, the link keeps its host.
	for _, candidate := range interfaces {
		addresses, _ := candidate.Addrs()
		virtual := slices.ContainsFunc(virtualInterfaces, func(prefix string) bool {
			return strings.HasPrefix(strings.ToLower(candidate.Name), prefix)
		})
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			switch ip := prefix.Addr(); {
			case candidate.Flags&net.FlagUp == 0 || !ip.Is4() || !ip.IsGlobalUnicast():
			case !virtual:
				return ip
			case !fallback.IsValid():
				fallback = ip
			}
		}
	}
	return fallback
}
