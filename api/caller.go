package api

import (
	"net"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"plenum/modules/command"
)

// addressReader believes X-Forwarded-For from named proxies only. echo's default
// trusts every private range, which on a campus is every student.
func addressReader(proxies []netip.Prefix) echo.IPExtractor {
	if len(proxies) == 0 {
		return echo.ExtractIPDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: proxy.Addr().AsSlice(), Mask: net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())}))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

// callerOf says where a request came from, and what token it claims.
func (s *Server) callerOf(c echo.Context) command.Caller {
	caller := command.Caller{Address: networkOf(c.RealIP())}
	if scheme, token, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " "); strings.EqualFold(scheme, "Bearer") {
		caller.Credential = command.ParseToken(strings.TrimSpace(token))
	}
	switch {
	case s.options.PublicURL != nil:
		caller.Site = s.options.PublicURL.String()
	case c.Scheme() == "https":
		caller.Site = "https://" + c.Request().Host
	default:
		caller.Site = "http://" + c.Request().Host
	}
	return caller
}

// networkOf treats an IPv6 /64 as one address, since one device can use all of it.
func networkOf(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil || ip.Unmap().Is4() {
		return address
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}
