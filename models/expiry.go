package models

import (
	"context"

	"gorm.io/gorm"
)

// DeleteAbandoned removes up to limit unfinished matches that nobody has touched
// since a time and that belong to guests alone and to no game night. It returns their ids.
func (s *Store) DeleteAbandoned(ctx context.Context, since Millis, limit int) ([]string, error) {
	const abandoned = `status <> 'over' AND updated < ? AND wake = 0 AND night_id = ''
		AND NOT EXISTS (SELECT 1 FROM holds JOIN profiles ON profiles.id = profile_id WHERE match_id = matches.id AND address <> '')
		AND NOT EXISTS (SELECT 1 FROM profiles WHERE id = creator_id AND address <> '')`
	var ids []string
	if err := s.read(ctx).Model(&Match{}).Where(abandoned, since).Limit(limit).Pluck("id", &ids).Error; err != nil || len(ids) == 0 {
		return nil, err
	}
	return ids, s.expire(func(tx *gorm.DB) error { return tx.Where("id IN ?", ids).Delete(&Match{}, abandoned, since).Error })
}
