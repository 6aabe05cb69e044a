// Package model drives the real server through its pages with several browsers,
// at random from a seed, and compares it after each step with a small model.
package model
