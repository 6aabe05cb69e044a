// Package rivals draws the pages on which people find each other: open tables, opponents, history and leaderboards.
package rivals
