// Package owner draws the console of a server's owner, and a member's invitations.
package owner
