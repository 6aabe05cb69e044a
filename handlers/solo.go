package handlers

import (
	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/solo"
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/daily"
)

func soloFeatures(config Config, browsers *web.Browsers, creator *planning.Creator, _ *visit.Finder) []feature {
	return []feature{&solo.Handlers{Store: config.Store, Daily: daily.New(config.Store), Creator: creator, Browsers: browsers}}
}
