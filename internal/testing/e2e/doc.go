// Package e2e tests the real binary from outside, through its API and its pages.
package e2e
