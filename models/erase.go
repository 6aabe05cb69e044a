package models

import "gorm.io/gorm"

// erase is write for work that deletes what a person asked to have gone.
func (s *Store) erase(work func(tx *gorm.DB) error) error { return s.write(work) }
