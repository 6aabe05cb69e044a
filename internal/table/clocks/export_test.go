package clocks

import (
	"quarterdeck/internal/bots"
	"quarterdeck/internal/table"
)

var BotPrompt = botPrompt

func (s *Service) Pool() *bots.Pool { return s.bots }

func (s *Service) UrgencyOf(match *table.Snapshot) bots.Urgency { return s.urgencyOf(match) }

func (s *Service) BotsUnderWay() int { return s.botMoves.underWay() }

func (s *Service) KeepTime(d *table.Draft) error { return s.keepTime(d) }

func (s *Service) WakeBots(id string) { s.wake(s.botMoves, id) }

func (s *Service) MoveBot(match *table.Snapshot) error { return s.moveBot(match) }
