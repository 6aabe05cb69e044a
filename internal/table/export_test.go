package table

import "time"

func (s *Service) InMemory() []string { return s.inMemory() }

func (s *Service) EvictIdle(unusedSince time.Time) { s.evictIdle(unusedSince) }
