package models

import (
	"math"

	"gorm.io/gorm"
)

const (
	// leastWaste is the unused room in SQLite's file that is worth a rebuild.
	leastWaste = 1 << 20
	// quickToRebuild is how much data a running server rebuilds, since its moves wait meanwhile.
	quickToRebuild = 16 << 20
	anySize        = math.MaxInt64
)

// The copy that VACUUM works on may be larger than the memory.
const rebuild = "PRAGMA temp_store = FILE; VACUUM;"

// ShrinkFile gives the room that packing has freed back to the disk, if that is most of
// a small SQLite file. A larger file is shrunk at the next start, and reuses the room until then.
func (s *Store) ShrinkFile() error {
	if s.eraser == nil {
		return nil
	}
	s.writer.turn.Lock()
	shrunk, err := shrinkFile(s.eraser.db, quickToRebuild)
	if s.writer.turn.Unlock(); shrunk {
		s.eraser.ask() // The file is cut short as its log is emptied.
	}
	return sorted(err)
}

func shrinkFile(db *gorm.DB, mostData int64) (shrunk bool, err error) {
	room, err := value[struct{ Whole, Unused int64 }](db, nil,
		"SELECT page_count * page_size AS whole, freelist_count * page_size AS unused FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
	if data := room.Whole - room.Unused; err != nil || room.Unused < max(data, leastWaste) || data > mostData {
		return false, err
	}
	return true, db.Exec(rebuild).Error
}
