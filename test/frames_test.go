package test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	. "plenum/test/harness"
)

const (
	finalBit                                                  = 0x80
	continuation, textFrame, closeFrame, pingFrame, pongFrame = 0, 1, 8, 9, 10
)

func TestFrames(t *testing.T) {
	Scenarios(t, theFirstFrameMayComeWithTheUpgrade, framesMayComeInAnyPieces, aRequestBeforeAHalfCloseIsRead,
		aFloodOfPongsIsCutOff, halfAFrameDoesNotHoldOffAClose)
}

// rawSocket writes frames as a browser or a proxy may, which the library does not let a test choose.
type rawSocket struct {
	*net.TCPConn
	t       *testing.T
	replies *bufio.Reader
}

// dialRaw sends early in the same packet as the upgrade, with an Origin that a proxy has made differ from Host.
func dialRaw(t *testing.T, s *Server, early []byte) rawSocket {
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.Address())
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(Patience)))
	_, err = fmt.Fprintf(conn, "GET /api/v1/ws HTTP/1.1\r\nHost: inner:8080\r\nOrigin: https://polls.example.org\r\nConnection: Upgrade\r\n"+
		"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n%s", early)
	must(t, err)
	socket := rawSocket{conn.(*net.TCPConn), t, bufio.NewReader(conn)}
	upgrade, err := http.ReadResponse(socket.replies, nil)
	must(t, err)
	must(t, upgrade.Body.Close())
	return socket
}

func maskedFrame(first byte, payload string) []byte {
	frame := []byte{first, 0x80 | byte(len(payload))}
	if len(payload) >= 126 {
		frame = binary.BigEndian.AppendUint16([]byte{first, 0x80 | 126}, uint16(len(payload)))
	}
	mask := []byte{3, 141, 59, 26}
	frame = append(frame, mask...)
	for i := range len(payload) {
		frame = append(frame, payload[i]^mask[i%4])
	}
	return frame
}

func paddedPing(id, size int) string {
	head := fmt.Sprintf(`{"id":%d,"type":"ping"`, id)
	return head + strings.Repeat(" ", max(size-len(head)-1, 0)) + "}"
}

func (r rawSocket) send(data []byte) {
	_, err := r.Write(data)
	must(r.t, err)
}

// expect reads one short frame.
func (r rawSocket) expect(kind byte, prefix string) {
	r.t.Helper()
	var header [2]byte
	_, err := io.ReadFull(r.replies, header[:])
	must(r.t, err)
	payload := make([]byte, header[1])
	_, err = io.ReadFull(r.replies, payload)
	if must(r.t, err); header[0] != finalBit|kind || !strings.HasPrefix(string(payload), prefix) {
		r.t.Fatalf("got frame %#x %q, want kind %d and %q", header[0], payload, kind, prefix)
	}
}

func (r rawSocket) expectReply(id int) {
	r.t.Helper()
	r.expect(textFrame, fmt.Sprintf(`{"re":%d,"data":{"now":`, id))
}

func (r rawSocket) expectEnd() {
	r.t.Helper()
	if rest, err := io.ReadAll(r.replies); err != nil || len(rest) > 0 {
		r.t.Fatalf("got %q and %v, want the end", rest, err)
	}
}

func theFirstFrameMayComeWithTheUpgrade(t *testing.T, s *Server) {
	dialRaw(t, s, maskedFrame(finalBit|textFrame, paddedPing(1, 600))).expectReply(1)
}

func framesMayComeInAnyPieces(t *testing.T, s *Server) {
	random, socket := rand.New(rand.NewPCG(7, 7)), dialRaw(t, s, nil)
	// Around the two forms of a length, and the most that a sweep reads.
	sizes := []int{30, 124, 125, 126, 127, 900, 4087, 4088, 4089, 9000}
	for id := 0; id < 400; {
		var stream []byte
		first, pinged := id, random.IntN(3) == 0
		if pinged {
			stream = maskedFrame(finalBit|pingFrame, strings.Repeat("p", random.IntN(126)))
		}
		for range []int{0, 1, 1, 1, 3}[random.IntN(5)] {
			request := paddedPing(id, sizes[random.IntN(len(sizes))])
			id++
			if cut := random.IntN(4 * len(request)); cut < len(request) {
				stream = slices.Concat(stream, maskedFrame(textFrame, request[:cut]), maskedFrame(finalBit|pongFrame, "unasked"),
					maskedFrame(finalBit|continuation, request[cut:]))
			} else {
				stream = append(stream, maskedFrame(finalBit|textFrame, request)...)
			}
		}
		for len(stream) > 0 && random.IntN(3) == 0 {
			cut := 1 + random.IntN(min(len(stream), 1<<random.IntN(13)))
			socket.send(stream[:cut])
			stream = stream[cut:]
			time.Sleep(time.Millisecond) // So that the piece is read by itself.
		}
		socket.send(stream)
		if pinged {
			socket.expect(pongFrame, "")
		}
		for ; first < id; first++ {
			socket.expectReply(first)
		}
	}
	socket.send(maskedFrame(finalBit|closeFrame, "\x03\xe8"))
	socket.expect(closeFrame, "\x03\xe8")
}

func aRequestBeforeAHalfCloseIsRead(t *testing.T, s *Server) {
	for id := range 20 {
		socket := dialRaw(t, s, nil)
		socket.send(maskedFrame(finalBit|textFrame, paddedPing(id, 0)))
		must(t, socket.CloseWrite())
		socket.expectReply(id)
		socket.expectEnd()
	}
}

func aFloodOfPongsIsCutOff(t *testing.T, s *Server) {
	socket, pong := dialRaw(t, s, nil), maskedFrame(finalBit|pongFrame, "")
	socket.send(append(slices.Repeat(pong, 1000), maskedFrame(finalBit|textFrame, paddedPing(1, 0))...))
	socket.expectReply(1)
	socket.send(pong)
	socket.expectEnd()
}

func halfAFrameDoesNotHoldOffAClose(t *testing.T, s *Server) {
	room := s.NewRoom()
	display := room.Grant("display")
	socket := dialRaw(t, s, maskedFrame(finalBit|textFrame, fmt.Sprintf(`{"id":1,"type":"hello","data":{"token":%q}}`, display.Token)))
	_, err := socket.replies.Peek(1)
	must(t, err)
	room.Host.Do("DELETE /grants/"+display.ID, nil)
	for seen := ""; !strings.HasSuffix(seen, "unauthorized"); {
		text, err := socket.replies.ReadString('d')
		must(t, err)
		seen += text
	}
	socket.send(maskedFrame(finalBit|textFrame, paddedPing(2, 100))[:20])
	socket.expectEnd()
}

func TestAnIdleSocketHasNoGoroutine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux")
	}
	const sockets = 300
	s := Start(t, "--metrics", FreeAddress(t))
	var open []rawSocket
	for id := range sockets {
		socket := dialRaw(t, s, nil)
		socket.send(maskedFrame(finalBit|textFrame, paddedPing(id, id*30)))
		socket.expectReply(id)
		open = append(open, socket)
	}
	for _, socket := range open {
		socket.send(maskedFrame(finalBit|pingFrame, "there?"))
		socket.expect(pongFrame, "there?")
	}
	Eventually(t, "the readers to end", func() bool { return s.Metrics()["go_goroutines"] < sockets/3 })
	for _, socket := range open {
		must(t, socket.Close())
	}
	Eventually(t, "the sockets to go", func() bool {
		metrics := s.Metrics()
		return metrics["plenum_sockets"] == 0 && metrics["process_open_fds"] < sockets/3
	})
}
