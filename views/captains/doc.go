// Package captains holds the faces and words of the ladder's captains, which a match's ending shows too.
package captains
