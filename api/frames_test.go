package api

import (
	"bytes"
	"slices"
	"testing"

	"github.com/gobwas/ws"
	"pgregory.net/rapid"

	"plenum/test/property"
)

func TestOnlyAWholeValidFrameIsLone(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		size := rapid.OneOf(rapid.IntRange(0, 130), rapid.IntRange(0, glanceSize)).Draw(t, "size")
		message, f := bytes.Repeat([]byte("vote"), size)[:size], new(framer)
		sent := ws.MaskFrame(ws.NewTextFrame(message))
		frame := ws.MustCompileFrame(sent)

		unfinished, reserved := sent, sent
		unfinished.Header.Fin, reserved.Header.Rsv = false, 4
		for what, data := range map[string][]byte{
			"cut short":          frame[:rapid.IntRange(0, len(frame)-1).Draw(t, "cut")],
			"followed":           append(slices.Clone(frame), frame[0]),
			"unmasked":           ws.MustCompileFrame(ws.NewTextFrame(message)),
			"to be continued":    ws.MustCompileFrame(unfinished),
			"with reserved bits": ws.MustCompileFrame(reserved),
		} {
			if _, lone := f.lone(data); lone {
				t.Errorf("a frame %s is lone", what)
			}
		}
		if header, lone := f.lone(frame); !lone || !bytes.Equal(unmask(frame, header), message) {
			t.Errorf("a whole frame of %d bytes was not read", size)
		}
	})
}
