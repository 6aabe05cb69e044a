package night

import (
	"context"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// SetClassList replaces the names that are yet to be claimed.
func (s *Service) SetClassList(ctx context.Context, id string, list []string) error {
	return s.enrol(ctx, id, list, func(p models.NightPerson) bool { return p.Joined })
}

// AddToClassList is SetClassList, but the names that are yet to be claimed stay.
func (s *Service) AddToClassList(ctx context.Context, id string, list []string) error {
	return s.enrol(ctx, id, list, func(models.NightPerson) bool { return true })
}

func (s *Service) enrol(ctx context.Context, id string, list []string, stays func(models.NightPerson) bool) error {
	// A change runs in the store's one writer, so all that can be is worked out first.
	list, keys, err := numbered(list)
	if err != nil {
		return err
	}
	return s.change(ctx, id, func(d *draft) error {
		crewOf := map[string]int{}
		for _, person := range d.People {
			crewOf[names.Key(person.Name)] = person.Crew
		}
		d.People = d.peopleWho(stays)
		here := map[string]int{}
		for i, person := range d.People {
			if !person.Removed {
				here[names.Key(person.Name)] = i
			}
		}
		for i, name := range list {
			if at, known := here[keys[i]]; known {
				d.People[at].Listed = true
			} else {
				person := d.add(name)
				person.Listed, person.Crew = true, crewOf[keys[i]]
			}
		}
		return checkHeadCount(len(d.Roll()))
	})
}

// numbered cleans a list's names, numbers the namesakes, and gives each name's key.
func numbered(list []string) (distinct, keys []string, err error) {
	if err := checkHeadCount(len(list)); err != nil {
		return nil, nil, err
	}
	cleaned := make([]string, len(list))
	for i, name := range list {
		if cleaned[i], err = seating.CleanName(name); err != nil {
			return nil, nil, err
		}
	}
	distinct = names.Distinct(cleaned)
	for _, name := range distinct {
		keys = append(keys, names.Key(name))
	}
	return distinct, keys, nil
}

func checkHeadCount(people int) error {
	if people > MaxPeople {
		return refusal.New(refusal.Invalid, "night.refusal.too-many-people", "Count", people, "Most", MaxPeople)
	}
	return nil
}
