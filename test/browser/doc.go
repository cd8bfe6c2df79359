// Package browser plays presenters, projectors and phones in a real Chromium.
// Its pages find things as a person does, by the words on them.
package browser
