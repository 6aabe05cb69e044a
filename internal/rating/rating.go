// Package rating decides who gets which result of a match, and rates them by the
// Bradley–Terry full-pair method of Weng and Lin, "A Bayesian Approximation Method
// for Online Ranking" (2011), as in OpenSkill.
package rating

import (
	"math"

	"quarterdeck/models"
)

const (
	startMu    = 25.0
	startSigma = startMu / 3
	// beta is how much one match's performance varies.
	beta = startSigma / 2
	// tau lets skill drift, so that a rating never stops moving.
	tau = startSigma / 100
	// kappa keeps the variance above zero.
	kappa = 0.0001
	// pointsPerMu makes a newcomer's rating 1500.
	pointsPerMu = 60
)

// Points is a skill as people see it.
func Points(skill models.Skill) int { return int(math.Round(orNewcomer(skill).Mu * pointsPerMu)) }

func orNewcomer(skill models.Skill) models.Skill {
	if skill.Sigma == 0 {
		return models.Skill{Mu: startMu, Sigma: startSigma}
	}
	return skill
}

// After gives each player's skill after a match, from their places in it.
func After(before []models.Skill, places []int) []models.Skill {
	variance := func(i int) float64 { sigma := orNewcomer(before[i]).Sigma; return sigma*sigma + tau*tau }
	after := make([]models.Skill, len(before))
	for i := range before {
		mu, shift, shrink := orNewcomer(before[i]).Mu, 0.0, 0.0
		for rival := range before {
			if rival == i {
				continue
			}
			c := math.Sqrt(variance(i) + variance(rival) + 2*beta*beta)
			expected := 1 / (1 + math.Exp((orNewcomer(before[rival]).Mu-mu)/c))
			shift += variance(i) / c * (score(places[i], places[rival]) - expected)
			shrink += math.Pow(math.Sqrt(variance(i))/c, 3) * expected * (1 - expected)
		}
		after[i] = models.Skill{Mu: mu + shift, Sigma: math.Sqrt(variance(i) * max(1-shrink, kappa))}
	}
	return after
}

func score(place, rivalPlace int) float64 {
	switch {
	case place < rivalPlace:
		return 1
	case place > rivalPlace:
		return 0
	}
	return 0.5
}
