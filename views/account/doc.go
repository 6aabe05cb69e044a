// Package account draws a visitor's own pages: profile, sign-in, matches, records and mail settings.
package account
