// Package wording holds the source to its catalogues. It has only tests, which
// read the files of the project and run none of it.
package wording
