package library

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
)

// noise is as heavy as an image of its size can be.
func noise(t *testing.T, width, height int, alpha uint8, format imaging.Format) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = alpha
	}
	var file bytes.Buffer
	if err := imaging.Encode(&file, picture, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// sideways adds the note by which a camera says that it was held upright.
func sideways(photo []byte) []byte {
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Concat(photo[:2], []byte(exif), photo[2:])
}

func TestHeavyImagesAreShrunkOnce(t *testing.T) {
	photo := noise(t, 2560, 100, 255, imaging.JPEG)
	for name, c := range map[string]struct {
		data          []byte
		from, to      string
		width, height int
	}{
		"photo":       {photo, "jpeg", "jpeg", 1280, 50},
		"upright":     {sideways(photo), "jpeg", "jpeg", 50, 1280},
		"opaque":      {noise(t, 800, 100, 255, imaging.PNG), "png", "jpeg", 800, 100},
		"see-through": {noise(t, 2560, 100, 128, imaging.PNG), "png", "png", 1280, 50},
		"light":       {noise(t, 2560, 10, 255, imaging.PNG), "png", "png", 2560, 10},
		"cut short":   {photo[:len(photo)-2000], "jpeg", "jpeg", 2560, 100},
	} {
		shrunk, mediaType := shrink(c.data, "image/"+c.from)
		size, format, err := image.DecodeConfig(bytes.NewReader(shrunk))
		if err != nil || format != c.to || mediaType != "image/"+c.to || size.Width != c.width || size.Height != c.height {
			t.Errorf("%s became a %s of %d by %d, served as %s: %v", name, format, size.Width, size.Height, mediaType, err)
		}
		if again, _ := shrink(shrunk, mediaType); !bytes.Equal(again, shrunk) {
			t.Errorf("%s changed a second time", name)
		}
	}
}
