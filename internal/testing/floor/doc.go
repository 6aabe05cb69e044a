// Package floor tests .ci/floor, which holds our styles, scripts and markup to
// the oldest browsers that we support.
package floor
