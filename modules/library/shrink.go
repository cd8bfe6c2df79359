package library

import (
	"bytes"

	"github.com/disintegration/imaging"
)

const (
	lightImageBytes = 200 << 10
	// shrunkSide fills the part of a projector that a question's image gets.
	shrunkSide = 1280
)

// shrink scales down a heavy image, since every phone in the hall fetches it at the same moment. It must
// save a third to be worth the loss, so an image that goes through an export and an import stays the same.
func shrink(data []byte, mediaType string) ([]byte, string) {
	if len(data) <= lightImageBytes || mediaType == "image/gif" { // A GIF would stop moving.
		return data, mediaType
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil { // Browsers show more than Go decodes, such as an animated WebP.
		return data, mediaType
	}
	fitted, format, shrunkType := imaging.Fit(picture, shrunkSide, shrunkSide, imaging.CatmullRom), imaging.PNG, "image/png"
	if fitted.Opaque() {
		format, shrunkType = imaging.JPEG, "image/jpeg"
	}
	var shrunk bytes.Buffer
	if imaging.Encode(&shrunk, fitted, format, imaging.JPEGQuality(80)) != nil || shrunk.Len() > len(data)/3*2 {
		return data, mediaType
	}
	return shrunk.Bytes(), shrunkType
}
