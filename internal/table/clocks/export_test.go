package clocks

import "quarterdeck/internal/table"

var BotPrompt = botPrompt

func (s *Service) KeepTime(d *table.Draft) error { return s.keepTime(d) }

func (s *Service) Wake(id string) { s.wake(id) }

func (s *Service) Act(match *table.Snapshot) error { return s.act(match) }
