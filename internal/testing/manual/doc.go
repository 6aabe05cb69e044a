// Package manual holds the docs to the code. It has only tests, which read the
// files of the project and run none of it.
package manual
