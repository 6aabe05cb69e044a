// Package site draws the home page, a game's rules and the form for a new match.
package site
