package quizfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the blank imports register the formats that ImageType reads
	_ "image/jpeg"
	_ "image/png"
	"slices"

	_ "golang.org/x/image/webp"
)

// Limits on one image. Every phone in the room has to fetch and decode it.
const (
	MaxImageBytes  = 8 << 20
	MaxImagePixels = 64_000_000
)

// ImageType returns the media type of an image that a question may show. SVG is never one: it can hold scripts.
func ImageType(data []byte) (string, error) {
	if len(data) > MaxImageBytes {
		return "", fmt.Errorf("the image is larger than %d MB", MaxImageBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	// Other packages register more formats with the same decoder.
	if err != nil || !slices.Contains([]string{"png", "jpeg", "gif", "webp"}, format) {
		return "", errors.New("the image is not a PNG, JPEG, GIF or WebP file")
	}
	if int64(size.Width)*int64(size.Height) > MaxImagePixels {
		return "", fmt.Errorf("the image has more than %d million pixels", MaxImagePixels/1_000_000)
	}
	return "image/" + format, nil
}
