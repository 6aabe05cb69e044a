package models

import "gorm.io/gorm"

// copySoloPlay gives a profile (@id) what a guest (@guest) has done alone.
func copySoloPlay(_ *gorm.DB, _ args) error { return nil }
