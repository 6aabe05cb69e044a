package handlers

import (
	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
)

func soloFeatures(_ Config, _ *web.Browsers, _ *planning.Creator, _ *visit.Finder) []feature { return nil }
